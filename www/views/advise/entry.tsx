/** The two ways to enter a turn: a call with its answer, or the bounds that the host announced. */

import { useRef } from "preact/hooks";
import { ChoiceControl } from "../../kit/controls.js";
import type { Advice, Report } from "../../solver/operations/habits.js";
import { Field } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { callOf, Dial, DraftInput, Numbers, returnTo } from "../party/keypad.js";
import type { AdviseProps } from "./options.js";

const ANSWERS = ["lower", "hit", "higher"] as const;
/** Two rows on a phone, which leaves room for the advice. */
const MOST_TILES = 14;

/** `advice` is given on the reader's own turn. */
type EntryProps = AdviseProps & { report: Report; advice: Advice | undefined };

/** Someone who enters bounds still enters a call, for one turn, by picking a number or reporting a hit. */
export function entersBounds({ options, session }: AdviseProps): boolean {
  return options.entry === "bounds" && session.drafts.call === undefined;
}

export function Entry(props: EntryProps) {
  return entersBounds(props) ? <ByBounds {...props} /> : <ByCall {...props} />;
}

function ByCall({ session, report, advice }: EntryProps) {
  const { advise } = useText();
  const [field, answers] = [useRef<HTMLInputElement>(null), useRef<HTMLDivElement>(null)];
  const choice = {
    left: report.left,
    draft: session.drafts.call,
    onDraft: (call: string) => session.draft({ call }),
    onEnter: () => answers.current?.querySelector("button")?.focus(),
  };
  return (
    <div class="entry stack tight">
      <Numbers {...choice} mostTiles={MOST_TILES} advice={advice} />
      <Dial {...choice} field={field} />
      <div class="answers" ref={answers}>
        {ANSWERS.map((answer) => (
          <button
            key={answer}
            type="button"
            class={answer === "hit" ? undefined : "primary"}
            onClick={(event) => {
              returnTo(field.current, event);
              session.move({ call: callOf(choice), answer });
            }}
          >
            {advise.answers[answer]}
          </button>
        ))}
      </div>
    </div>
  );
}

function ByBounds({ options, session, report: { left, opening } }: EntryProps) {
  const { advise } = useText();
  const { ends } = options;
  // A host who repeats the calls has last said the numbers just outside those left.
  const outside = (end: "low" | "high") =>
    Number(ends === "excluded" && left[end] !== opening[end]);
  const said = { from: String(left.low - outside("low")), to: String(left.high + outside("high")) };
  // A host changes one bound at a time, so an empty field stands for the bound as it was.
  const bound = (name: "from" | "to") => session.drafts[name]?.trim() || said[name];
  const announce = () => session.move({ from: bound("from"), to: bound("to"), ends });
  return (
    <div class="entry stack tight bounds">
      <div class="pair">
        {(["from", "to"] as const).map((name) => (
          <Field key={name} label={advise[name]}>
            <DraftInput
              name={name}
              placeholder={said[name]}
              draft={session.drafts[name]}
              onDraft={(draft) => session.draft({ [name]: draft })}
              onEnter={announce}
            />
          </Field>
        ))}
      </div>
      <div class="call-row">
        <button type="button" class="primary" onClick={announce}>
          {advise.narrow}
        </button>
        <button type="button" onClick={() => session.draft({ call: "" })}>
          {advise.someoneHit}
        </button>
      </div>
    </div>
  );
}

/** How this host's bounds are to be read. */
export function EndsControl({ options, set }: AdviseProps) {
  const { advise } = useText();
  return (
    <div class="stack tight">
      <ChoiceControl
        {...{ options, set }}
        name="ends"
        label={advise.ends}
        labels={advise.endChoices}
        continuous
      />
      <p class="note">{advise.boundsNote}</p>
    </div>
  );
}
