/** Where the reader enters what happened: a call and its answer, or the bounds as announced. */

import { adviseText } from "../../messages/advise.js";
import { partyText } from "../../messages/party.js";
import type { Advice, HostAnswer, Span } from "../../solver/operations/habits.js";
import { button, field, segmented } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { draftInput, Keypad } from "../party/keypad.js";
import type { Session } from "../party/session.js";
import type { AdviseContext } from "./index.js";

const ANSWERS: HostAnswer[] = ["lower", "hit", "higher"];

export function entryForm(context: AdviseContext, session: Session, onPick: () => void) {
  const text = adviseText[context.lang];
  const { drafts } = session.keeper;

  const answers = ANSWERS.map((answer) =>
    button(text.answers[answer], () => session.move({ call: keypad.submit(), answer }), {
      class: answer !== "hit" && "primary",
    }),
  );
  const keypad: Keypad = new Keypad(partyText[context.lang], drafts, {
    pick: onPick,
    enter: () => answers[0]?.focus(),
  });
  const byCall = h(
    "div",
    { class: "stack tight" },
    keypad.numbers,
    keypad.dial,
    h("div", { class: "answers" }, answers),
  );

  // A host changes one bound at a time, so an empty field stands for the bound as it was.
  const announce = () => {
    const [low, high] = [from, to].map((input) => input.value.trim() || input.placeholder);
    session.move({ from: low ?? "", to: high ?? "", ends: context.options.ends });
  };
  const [from, to] = [draftInput(drafts, "from", announce), draftInput(drafts, "to", announce)];
  const ends = segmented({
    name: "ends",
    label: text.ends,
    choices: text.endChoices,
    onChange: (ends) => context.set({ ends }, { continuous: true }),
  });
  const byBounds = h(
    "div",
    { class: "stack tight bounds" },
    h("div", { class: "pair" }, field(text.from, from), field(text.to, to)),
    ends.element,
    button(text.narrow, announce, { class: "primary" }),
    h("p", { class: "note" }, text.boundsNote),
  );

  const showMode = (chosen = drafts.entry ?? "call") => {
    drafts.entry = chosen;
    mode.set(chosen);
    byCall.hidden = chosen !== "call";
    byBounds.hidden = chosen === "call";
  };
  const mode = segmented({
    name: "entry",
    label: text.entry,
    hideLabel: true,
    choices: text.entries,
    onChange: showMode,
  });

  return {
    element: h("div", { class: "stack tight entry" }, mode.element, byCall, byBounds),
    keypad,
    /** The field in which the next entry starts. */
    first: () => (byCall.hidden ? from : keypad.input),
    show(left: Span, opening: Span, advice: Advice | undefined): void {
      const chosen = context.options.ends.trim().toLowerCase();
      // A host who repeats the calls has last said the numbers just outside those left.
      const outside = (end: "low" | "high") =>
        Number(chosen === "excluded" && left[end] !== opening[end]);
      from.placeholder = String(left.low - outside("low"));
      to.placeholder = String(left.high + outside("high"));
      for (const input of [from, to]) input.value = drafts[input.name] ?? "";
      ends.set(chosen);
      keypad.show(left, advice);
      showMode();
    },
  };
}
