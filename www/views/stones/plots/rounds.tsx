/** Bash: the strip of sizes up to the pile, with the losing ones a round apart. */

import { int } from "../../../base/format.js";
import { clamp, range } from "../../../base/numbers.js";
import type { Colour } from "../../../base/palette.js";
import { textWidth } from "../../../base/typeset.js";
import type { Text } from "../../../locales/index.js";
import { Fill, Label, Outline, Rects } from "../../../plot/marks.js";
import type { Box, Span } from "../../../plot/scales.js";
import type { Exact } from "../../../solver/types.js";
import type { Position } from "../position.js";
import type { Diagram, ReasonOf } from "./diagram.js";

type Rounds = ReasonOf<"rounds">;

export function rounds(reason: Rounds, { piles: [size = 0] }: Position, text: Text): Diagram {
  const words = text.stonesPlots;
  const { spare, count, length, remainder, losing } = reason;
  const terms = [spare, `${int(count)} × ${int(length)}`, remainder && int(remainder)];
  const sum = `${int(size)} = ${terms.filter(Boolean).join(" + ")}`;
  return {
    title: words.rounds(int(length)),
    caption: (spare ? words.spare : "") + words.leftOver(sum, int(remainder)),
    legend: [
      { label: words.losingSize, colour: "accent" },
      { label: words.round, colour: "muted", mark: "dashes" },
      { label: words.winningMove, colour: "good", mark: "triangle" },
    ],
    height: 178,
    draw: (box) => <Strip {...{ reason, size, box }} label={words.size} />,
    table: () => ({ columns: [words.losingSize], rows: losing.map((lost) => [lost]) }),
  };
}

function Strip({
  reason,
  size,
  box,
  label,
}: {
  reason: Rounds;
  size: Exact;
  box: Box;
  label: string;
}) {
  const { length, remainder, losing } = reason;
  const { width } = box;
  const shown = losing.slice(
    -Math.max(2, Math.floor(width / Math.max(52, textWidth(int(size)) + 16))),
  );
  // Only differences become floats, so the picture holds at 10^18.
  const offset = (value: Exact) => Number(BigInt(value) - BigInt(shown[0] ?? 0));
  const cells = offset(size) + 1;
  const step = Math.min(40, (width - 8) / cells);
  const x = (value: Exact) => 4 + (offset(value) + 0.5) * step;
  const top = box.top + 54;
  const tiles = (middles: number[], side = Math.max(5, step - 2)) => ({
    data: middles,
    x: (middle: number): Span => [middle - side / 2, middle + side / 2],
    y: (): Span => [top, top + 26],
  });
  const inside = (middle: number, words: string) =>
    clamp(middle, textWidth(words) / 2, width - textWidth(words) / 2);
  const arc = (from: number, to: number, rise: number, amount: Exact, colour: Colour) => (
    <>
      <Outline
        d={`M${from},${top - 4}C${from},${top - rise} ${to},${top - rise} ${to},${top - 4}`}
        colour={colour}
        {...(colour === "good" ? { weight: 2 } : { dashed: true })}
      />
      <Label x={inside((from + to) / 2, `−${int(amount)}`)} y={top - rise - 1} colour={colour}>
        −{int(amount)}
      </Label>
    </>
  );

  // From the right, skipping any number that would touch the one before.
  let edge = Infinity;
  const numbered = [size, ...shown.filter((value) => value < size).reverse()].filter((value) => {
    const [at, half] = [inside(x(value), int(value)), textWidth(int(value)) / 2];
    if (at + half > edge) return false;
    edge = at - half - 3;
    return true;
  });
  const goal = x(shown.at(-1) ?? 0);
  const all =
    step < 6
      ? tiles([width / 2], width - 8)
      : tiles(range(0, cells - 1).map((cell) => 4 + (cell + 0.5) * step));
  return (
    <>
      <Rects {...all} colour="line" />
      <Rects {...tiles(shown.map(x))} colour="accent" />
      <Rects {...tiles([x(size)])} ring />
      {shown
        .slice(1)
        .map((value) => arc(x(value), x(value) - Number(length) * step, 32, length, "muted"))}
      {remainder > 0 && arc(x(size), goal, 46, remainder, "good")}
      {remainder > 0 && <Fill d={`M${goal - 5},${top - 10}h10l-5,9Z`} colour="good" />}
      {numbered.map((value) => (
        <Label
          x={inside(x(value), int(value))}
          y={top + 42}
          bold={value === size}
          colour={value === size ? "ink" : "accent"}
        >
          {int(value)}
        </Label>
      ))}
      <Label x={Math.max(60, (cells * step) / 2)} y={top + 66} colour="muted">
        {label}
      </Label>
    </>
  );
}
