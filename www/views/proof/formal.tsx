/** The statement that Lean proves, from its own file, and how to have Lean check the proof. */

import statement from "../../../proof/Statement.lean?raw";
import type { Survey } from "../../figures/scene.js";
import type { Period } from "../../solver/types.js";
import { rich, useText } from "../../ui/text.js";

const COMMENT = /(\/--.*?-\/|--[^\n]*)/s;

/** A block for each definition, so that a wide screen can set them in columns. */
function Statement() {
  return (
    <div class="definitions" lang="en" translate={false}>
      {statement
        .trim()
        .split(/(?:\r?\n){2}/)
        .map((definition) => (
          <pre>
            {definition
              .split(COMMENT)
              .map((part, index) => (index % 2 ? <span class="comment">{part}</span> : part))}
          </pre>
        ))}
    </div>
  );
}

/** `period` and `usual` are the solver's, for the rules that the statement is about. */
export function Formal({ period, usual }: { period: Period; usual: Survey["usual"] }) {
  const words = useText().proof.formal;
  return (
    <>
      <p>{rich(words.claim(period, usual.call, Math.max(...usual.exceptions)))}</p>
      <p>{words.reading}</p>
      <div class="checker">
        <div>
          <p class="title">proof/Statement.lean</p>
        </div>
        <Statement />
      </div>
      <p>{rich(words.howToCheck)}</p>
      <div class="checker">
        <pre>npm run test:proof</pre>
      </div>
      <p class="note">{words.needs}</p>
    </>
  );
}
