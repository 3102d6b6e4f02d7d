/** The controls that describe a table. They write the options, which the next game starts from. */

import type { Context } from "../../element/view.js";
import { partyText } from "../../messages/party.js";
import { button, type Control, select, textField } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import type { CheckedRules } from "../../ui/rules.js";
import { goalControl, tiesControl } from "../../ui/rules.js";
import { seatBadge } from "../../ui/seats.js";
import { range } from "./board.js";
import {
  FEWEST_SEATS,
  MOST_SEATS,
  readNames,
  type SeatKind,
  seatWords,
  writeNames,
} from "./seats.js";
import type { PartyOptions } from "./session.js";

const USUAL_RANGES = [
  [1, 100],
  [0, 99],
  [1, 1000],
  [1000, 9999],
] as const;
const LONGEST_NAME = 24;

/** Choices for a `select`, from `first` to `last`. */
export function numbered(first: number, last: number, label: (value: number) => string = String) {
  const values = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return Object.fromEntries(values.map((value) => [value, label(value)]));
}

interface Seating {
  /** What each kind of seat is called. */
  kinds: Record<SeatKind, string>;
  /** The name of each seat that is given none. */
  placeholders(seats: string[]): string[];
  resize(seats: string[], count: number): string[];
  change(seats: string[], seat: number, kind: SeatKind): string[];
}

export function setupControls(context: Context<PartyOptions>, seating: Seating) {
  const text = partyText[context.lang];
  const seats = () => seatWords(context.options.seats).slice(0, MOST_SEATS);
  const setSeats = (seats: string[]) => context.set({ seats: seats.join() });
  const players = select({
    name: "seats",
    label: context.text.players,
    choices: numbered(FEWEST_SEATS, MOST_SEATS),
    onChange: (count) => setSeats(seating.resize(seats(), Number(count))),
  });
  const end = (name: "low" | "high") =>
    textField({
      name,
      label: text[name],
      attributes: { inputmode: "numeric" },
      onChange: (value) => context.set({ [name]: value }),
    });
  const [low, high] = [end("low"), end("high")];
  const usual = USUAL_RANGES.map(([low, high]) =>
    button(range({ low, high }), () => context.set({ low: String(low), high: String(high) })),
  );
  const goal = goalControl(context.text, (goal) => context.set({ goal }));
  const ties = tiesControl(context.text, (ties) => context.set({ ties }));
  const tieRule = h("p", { class: "note" });

  const list = h("ol", { class: "seat-list" });
  const rows: { element: HTMLElement; name: ReturnType<typeof textField>; kind: Control }[] = [];
  function row(seat: number) {
    const label = context.text.seat(seat);
    const name = textField({
      name: `name${seat + 1}`,
      label: text.nameOf(label),
      attributes: { maxlength: LONGEST_NAME },
      onChange(name) {
        const names = readNames(context.options.names);
        names[seat] = name;
        context.set({ names: writeNames(names) });
      },
    });
    const kind = select({
      name: `seat${seat + 1}`,
      label,
      choices: seating.kinds,
      onChange: (kind) => setSeats(seating.change(seats(), seat, kind)),
    });
    for (const { element } of [name, kind]) element.firstElementChild?.classList.add("unseen");
    return { element: h("li", {}, seatBadge(seat), name.element, kind.element), name, kind };
  }

  return {
    players: players.element,
    seats: h("div", { class: "stack tight" }, list, h("p", { class: "note" }, text.habitsNote)),
    range: h(
      "div",
      { class: "stack tight" },
      h("div", { class: "pair" }, low.element, high.element),
      h("div", { class: "usual" }, usual),
    ),
    rules: h(
      "div",
      { class: "stack tight" },
      h("div", { class: "controls" }, goal.element, ties.element),
      tieRule,
    ),

    /** With `checked`, the choices show what the solver made of an unusual spelling. */
    update(checked?: CheckedRules): void {
      const { options } = context;
      const kinds = seats();
      players.set(String(kinds.length));
      low.set(options.low);
      high.set(options.high);
      goal.set((checked ?? options).goal);
      ties.set((checked ?? options).ties);
      if (checked) fill(tieRule, context.text.tieRule(checked.ties));
      for (const { element } of rows.splice(kinds.length)) element.remove();
      const [names, placeholders] = [readNames(options.names), seating.placeholders(kinds)];
      kinds.forEach((kind, seat) => {
        const controls = rows[seat] ?? row(seat);
        if (seat === rows.length) list.append(controls.element);
        rows[seat] = controls;
        controls.kind.set(kind);
        controls.name.set(names[seat] ?? "");
        controls.name.input.placeholder = placeholders[seat] ?? "";
      });
    },
  };
}
