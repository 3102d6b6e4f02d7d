/** One small game, call by call. Each bar is a range, and the sum of what lies just under it. */

import { range } from "../../base/numbers.js";
import { seatPaint } from "../../base/palette.js";
import type { Figure } from "../../kit/figure.js";
import type { Bound } from "../../kit/host.js";
import { pick, type Values, whole } from "../../kit/options.js";
import { RULE_NAMES, rules } from "../../kit/rules.js";
import {
  Chart,
  explanation,
  follow,
  Labels,
  layOut,
  mark,
  numberedSlots,
  padded,
  Rects,
  stacked,
  Tint,
} from "../../plot/index.js";
import { mapPair } from "../../plot/pair.js";
import { SteppedSlider } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { type Branch, loadTree, OPEN, type Tree, toggled, unfolded } from "./branches.js";
import { Sum, spanOf } from "./sum.js";

/** A phone has room for this many columns of counts, and for a row for each of so many calls. */
const MOST = { players: 8, n: 16 };
/** What `branch` adds to a call of the second of two compared trees. */
const SECOND_TREE = 100;

const OPTIONS = {
  ...rules(3),
  players: whole(3, { min: 2, max: MOST.players }),
  n: whole(11, { max: MOST.n }),
  open: OPEN,
  branch: pick(),
};

function SizeSlider({ options, set }: Bound<Values<typeof OPTIONS>>) {
  return (
    <SteppedSlider
      name="n"
      label={useText().common.size}
      min={1}
      max={MOST.n}
      value={options.n}
      onChange={(n) => set({ n, open: ["all", "all"], branch: undefined }, { continuous: true })}
    />
  );
}

/** A branch's counts in the seats' colours. Where room is short, the zeros go. */
function tinted({ counts }: Branch, gap: string, least = 0) {
  const words = counts.flatMap((count, seat) =>
    count < least ? [] : [gap, <Tint colour={seatPaint(seat)}>{count}</Tint>],
  );
  return words.slice(1);
}

export const tree: Figure<typeof OPTIONS, Tree> = {
  name: "tree",
  options: OPTIONS,
  takes: ["names", "highlight"],
  compared: "beside",
  aligned: (own, _, side) => ({ ...own, side }),
  picksApart: true,
  inputs: [...RULE_NAMES, "n"],
  load: (ask, { players, goal, ties, n }) => loadTree(ask, { players, goal, ties, n }),
  bounded: true,
  Handle: SizeSlider,
  title: ({ tree }) => tree.title,
  caption: ({ tree }) => tree.caption,
  hint: ({ tree }) => tree.hint,
  height: () => 390,

  describe({ data: { rules, n, branches }, text }) {
    const { common, tree: words } = text;
    const [root] = branches;
    const seats = range(0, rules.players - 1);
    const cases = common.bySeat(root?.counts.map(String) ?? []);
    return {
      rules: `n = ${n} · ${common.rules(rules)}`,
      alt: root ? words.alt(n, common.seatWithin(0), root.call, cases) : words.none,
      table: () => ({
        columns: [...words.columns, ...seats.map((seat) => words.casesOf(common.seat(seat)))],
        rows: branches.map(({ first, last, mover, call, counts }) => [
          ...[first, last, common.seatTag(mover), call],
          ...counts,
        ]),
      }),
    };
  },

  draw({ data: { n, rules, branches, side }, options, text }, box) {
    const { common, tree: words } = text;
    const [root] = branches;
    if (!root) return explanation(box, words.none);
    const open = options.open[side ?? 0];
    const { shown, opened } = unfolded(branches, open);
    const key = ({ call }: Branch) => call + (side ? SECOND_TREE : 0);
    const picked = shown.find((branch) => key(branch) === options.branch) ?? root;
    const openAfter = (branch: Branch) =>
      mapPair(options.open, (other, at) =>
        side === undefined || side === at ? toggled(branches, open, branch) : other,
      );

    // A row holds what one turn leaves. Closed branches keep their room, so that nothing moves.
    const areas = stacked(box, { tree: "rest", sum: 108 });
    const turns = 1 + Math.max(...branches.map(({ depth }) => depth));
    const caller = (row: number) => (row ? common.seat((row - 1) % rules.players) : words.start);
    const axes = layOut(areas.tree, {
      x: { label: words.numberAxis, band: [1, n], ticks: [] },
      y: { label: words.turnAxis, band: [0, turns], format: caller },
    });
    const bars = mark(shown, {
      x: ({ first, last }) => [first, last],
      y: ({ depth }) => depth,
      inset: [3, 3],
    });
    const hits = mark(opened, {
      x: ({ call }) => call,
      y: ({ depth }) => depth + 1,
      inset: [3, 3],
    });
    const numbers = mark(numberedSlots(axes.x, range(1, n)), { x: Number });
    const closed = shown.filter((branch) => !opened.includes(branch));
    const lettering = { size: 14, smallest: 9, bold: true, inset: [5, 0] } as const;
    const marks = (
      <>
        <Chart axes={axes} grid={false}>
          <Labels {...numbers} text={String} side="below" colour="muted" />
          <Rects {...bars} data={branches} colour="line" outline opacity={0.5} />
          <Rects {...hits} data={branches} colour="line" outline opacity={0.5} />
          <Rects {...bars} colour="wash" />
          <Rects {...bars} colour="line" outline />
          <Rects {...bars} data={closed} colour="muted" outline dashed />
          <Labels
            {...bars}
            {...lettering}
            class="counts"
            text={(branch) => tinted(branch, " \u00a0")}
            shorter={(branch) => [tinted(branch, " "), tinted(branch, " ", 1)]}
          />
          <Rects {...hits} colour={({ mover }) => seatPaint(mover)} />
          <Labels {...hits} {...lettering} class="hits" text="1" colour="paper" />
        </Chart>
        <Sum box={padded(areas.sum, { top: 8 })} branch={picked} {...{ branches, text }} />
      </>
    );

    const describe = (branch: Branch) => {
      const cases = common.bySeat(branch.counts.map(String));
      const who = common.seatWithin(branch.mover);
      return words.readout(spanOf(branch), who, branch.call, cases, opened.includes(branch));
    };
    const cursor = follow(axes, bars, {
      option: "branch",
      key,
      // The cursor rests in the first of two trees.
      value: side ? options.branch : key(picked),
      rowStep: 1,
      describe,
      highlight: (branch) => <Rects {...bars} data={[branch]} outline weight={2} />,
      // All that lies under a bar is part of it, until another bar is.
      under: (number, row) =>
        shown.findLast(
          ({ first, last, depth }) => first <= number && number <= last && depth <= row,
        ),
      // An open branch is first picked, so that its sum can be read without closing it.
      press: (branch) =>
        branch === picked || !opened.includes(branch)
          ? { branch: key(branch), open: openAfter(branch) }
          : undefined,
    });
    return { marks, cursor };
  },
};
