/** Steps through the first piles, to show how each one's Grundy value follows from those before. */

import { useId } from "preact/hooks";
import type { Output } from "../../solver/client.js";
import { DataTable } from "../../ui/table.js";
import { rich, useText } from "../../ui/text.js";
import { Button } from "./buttons.js";
import type { Props } from "./options.js";

type Opening = NonNullable<Output<"stonesOpening">>;

/** What a move leaves: two piles, or one that may be empty. */
const pilesOf = (parts: [number, number]) => (parts[0] > 0 ? parts : [parts[1]]);

export function Mex({ options, set, opening }: Props & { opening: Opening }) {
  const { stonesPlots: words } = useText();
  const name = `mex-${useId()}`;
  const { values, successors } = opening;
  const last = successors.length - 1;
  // It opens on a pile whose value fills a gap, since there a mex differs from a maximum plus one.
  const telling = successors.findIndex((moves, pile) => {
    const own = values[pile] ?? 0;
    return own > 0 && moves.some(({ value }) => value > own);
  });
  const size = Math.min(last, options.mex ?? (telling < 0 ? last : telling));
  const pick = (mex: number) => set({ mex }, { continuous: true });

  const moves = successors[size] ?? [];
  const rows = moves.map(({ take, parts, value }) => {
    const piles = pilesOf(parts);
    const sum = piles.map((pile) => values[pile]).join(" ⊕ ");
    return [take, words.parts(piles), piles.length > 1 ? `${sum} = ${value}` : sum];
  });
  const reached = new Set(moves.flatMap(({ parts }) => pilesOf(parts)));
  const seen = [...new Set(moves.map(({ value }) => value))].sort((a, b) => a - b);
  return (
    <div class="columns part mex">
      <div class="stack tight">
        <div>
          <p class="title">{words.mexTitle}</p>
          <p class="note">{words.mexHelp}</p>
        </div>
        <div class="cells" role="radiogroup" aria-label={words.size}>
          {successors.map((_, pile) => (
            <label key={pile} class={reached.has(pile) ? "reached" : undefined}>
              <input
                type="radio"
                name={name}
                class="unseen"
                aria-label={String(pile)}
                checked={pile === size}
                onChange={() => pick(pile)}
              />
              <span>{pile}</span>
              <b>{pile <= size ? values[pile] : "·"}</b>
            </label>
          ))}
        </div>
        <div class="tools">
          <Button onPress={size > 0 && (() => pick(size - 1))}>{words.previous}</Button>
          <Button onPress={size < last && (() => pick(size + 1))}>{words.next}</Button>
        </div>
      </div>
      <div class="stack tight">
        <p role="status">
          {rich(
            moves.length > 0
              ? words.mexIs(size, seen.join(", "), values[size] ?? 0)
              : words.noMove(size),
          )}
        </p>
        {moves.length > 0 && (
          <DataTable label={words.mexTitle} columns={words.mexColumns} rows={rows} />
        )}
      </div>
    </div>
  );
}
