/** `compare`: a figure for two sets of options, on the same scales. */

import { keyOf } from "../../base/state.js";
import { mapPair, type Pair, paired, pairHeight } from "../../plot/pair.js";
import type { Subject } from "../../plot/plot.js";
import type { Box, Span } from "../../plot/scales.js";
import { isFailure, toError } from "../../solver/protocol.js";
import { blame } from "../form.js";
import { labelsOf, rulesOfBoth, sentencesOfBoth, tableOfBoth } from "./differences.js";
import type { Options, Written } from "./layer.js";
import { inSecondSet, secondOptions } from "./options.js";

/** The first set's data, with the second's in `compared`. A `detail` is then a pair too. */
type Data = { detail?: unknown; compared?: object };

function setsOf(options: Options): Pair<Options> | undefined {
  const second = secondOptions(options);
  return second && [options, second];
}

/** Data may outlast its options for a moment, so there are two subjects only if both say so. */
function subjectsOf({ data, options, text }: Subject<Options, Data>) {
  const [sets, { compared }] = [setsOf(options), data];
  if (!sets || !compared) return undefined;
  return mapPair([data, compared], (own, side) => {
    const detail = (data.detail as Pair<unknown> | undefined)?.[side];
    return { data: { ...own, detail }, options: sets[side], text };
  });
}

/** What `get` gives for each set, with its data if that has come. */
function forBoth<Result>(
  options: Options,
  data: Data | undefined,
  get: (set: Options, data?: Data) => Result,
) {
  const sets = setsOf(options);
  return sets && mapPair(sets, (set, side) => get(set, side === 0 ? data : data?.compared));
}

function blameCompare(error: unknown): never {
  if (!isFailure(error)) throw error;
  const failure = inSecondSet(error, error.field);
  throw failure === error ? error : toError(blame("compare", failure));
}

export function compared(figure: Written): Written {
  const { compared: manner, detail, aligned = (own) => own } = figure;
  function overlayOf(sets: Pair<Options>) {
    if (typeof manner !== "object" || sets[0][manner.pick] !== sets[1][manner.pick]) return;
    return sets.every((set) => manner.suits?.(set) ?? true) ? manner : undefined;
  }
  const sideBySide = (narrow: boolean) => manner === "beside" && !narrow;

  function sidesOf(subjects: Pair<Subject<Options, Data>>) {
    const descriptions = mapPair(subjects, (subject) => figure.describe(subject));
    const sets = mapPair(subjects, ({ options }) => options);
    const rules = mapPair(descriptions, ({ rules }) => rules);
    const labels = labelsOf(rules, sets, figure.options, subjects[0].text);
    return {
      descriptions,
      rules,
      labels,
      overlay: overlayOf(sets),
      sides: mapPair(subjects, (subject, side) => ({ ...subject, label: labels[side] })),
      sameLegend: keyOf(descriptions[0].legend) === keyOf(descriptions[1].legend),
    };
  }

  return {
    ...figure,
    inputs: [...figure.inputs, "compare"],
    async load(ask, options, show) {
      const second = secondOptions(options);
      if (!second) return figure.load(ask, options, show);
      const first = await figure.load(ask, options, () => {});
      const both = (other: Data): Data => ({
        ...aligned(first, other, 0),
        compared: aligned(other, first, 1),
      });
      return both(await figure.load(ask, second, (data) => show(both(data))).catch(blameCompare));
    },

    detail:
      detail &&
      ((subject, width) => {
        const subjects = subjectsOf(subject);
        if (!subjects) return detail(subject, width);
        const orders = mapPair(subjects, (side) => detail(side, width));
        return {
          of: orders.map(({ of }) => of),
          inputs: orders.map(({ inputs }) => inputs),
          load: (ask, palette, before) =>
            Promise.all(
              mapPair(orders, ({ load }, side) =>
                load(ask, palette, (before as Pair<unknown> | undefined)?.[side]),
              ),
            ),
        };
      }),

    title(text, options, data) {
      const titles = forBoth(options, data, (set, own) => figure.title(text, set, own));
      if (!titles) return figure.title(text, options, data);
      return titles[0] === titles[1] ? titles[0] : text.writer.against(...titles);
    },

    caption(text, options, data) {
      const caption = (set: Options, own?: Data) => figure.caption?.(text, set, own) ?? "";
      const captions = forBoth(options, data, caption);
      return captions ? sentencesOfBoth(captions) : caption(options, data);
    },

    height(narrow, options, data) {
      const beside = sideBySide(narrow);
      const sets = setsOf(options);
      const heights = forBoth(options, data, (set, own) =>
        figure.height(narrow || beside, set, own),
      );
      if (!sets || !heights) return figure.height(narrow, options, data);
      return overlayOf(sets)?.height(narrow, sets) ?? pairHeight(Math.max(...heights), beside);
    },

    readings(options) {
      const sets = setsOf(options);
      return sets && !overlayOf(sets) ? 2 : 1;
    },

    describe(subject) {
      const [subjects, { text }] = [subjectsOf(subject), subject];
      if (!subjects) return figure.describe(subject);
      const { descriptions, rules, labels, overlay, sides, sameLegend } = sidesOf(subjects);
      const each = (key: "alt" | "finding") =>
        mapPair(descriptions, ({ [key]: words }, side) =>
          words ? text.common.labelled(labels[side], words.trim()) : [],
        )
          .flat()
          .join(text.common.betweenSentences);
      return {
        rules: rulesOfBoth(rules, labels, text),
        alt: each("alt"),
        finding: each("finding"),
        legend: overlay?.legend(sides) ?? (sameLegend ? descriptions[0].legend : []),
        table: () =>
          tableOfBoth(
            mapPair(descriptions, ({ table }) => table()),
            labels,
            text,
          ),
      };
    },

    draw(subject, box, narrow) {
      const subjects = subjectsOf(subject);
      if (!subjects) return figure.draw(subject, box, narrow);
      const { descriptions, overlay, sides, sameLegend } = sidesOf(subjects);
      if (overlay) return overlay.draw(sides, box, narrow);
      const panels = mapPair(sides, (side, at) => ({
        heading: side.label,
        options: side.options,
        legend: sameLegend ? [] : descriptions[at].legend,
        status: descriptions[at].status,
        draw: (panel: Box, zoom?: Span) => {
          const options = { ...side.options, ...(zoom && { zoom }) };
          return figure.draw({ ...side, options }, panel, narrow || sideBySide(narrow));
        },
        say(reading: string) {
          const { labelled } = subject.text.common;
          return reading.startsWith(labelled(side.label, ""))
            ? reading
            : labelled(side.label, reading);
        },
      }));
      return paired(box, panels, sideBySide(narrow), figure.picksApart);
    },
  };
}
