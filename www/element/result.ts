/** `element.result`: what an element shows, for the host's own script. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { keyOf } from "../base/state.js";
import type { Table } from "../base/table.js";
import type { OpeningOptions } from "../figures/friends/opening.js";
import { type Shown, useHost } from "../kit/host.js";
import { type Ask, useTask } from "../kit/task.js";
import { secondOptions, type WriterOptions } from "../kit/writer/options.js";
import { useRoster } from "../ui/roster.js";
import { askOpening, askPeriod, QUESTION } from "./answers.js";
import type { Target } from "./target.js";
import type { NumberBombResult } from "./types.js";

/** Hears of the result for the options on screen: `undefined` while it is coming, and `null` if none is. */
export type Publish = (result: NumberBombResult | null | undefined) => void;

type Asking = (ask: Ask, options: OpeningOptions) => Promise<NumberBombResult | null>;

/** The figures and views that show what one of the API's functions returns. */
const ASKED: Record<string, Asking> = {
  "figure seats": askOpening,
  "figure risk": askOpening,
  "figure strip": askOpening,
  "figure tree": askOpening,
  "view odds": askOpening,
  "view cycle": askPeriod,
};

/** Publishes after every render, since the options that the result answers may have changed. */
export function usePublished(result: Parameters<Publish>[0], publish: Publish | undefined): void {
  const { reading } = useHost().form;
  useLayoutEffect(() => publish?.(reading ? undefined : result));
}

/** The plot of a lone figure, if it is whole and answers the options as they are now. */
export function useSettledPlot(): Shown | undefined {
  const { shown, form } = useHost();
  const [plot] = useRoster(shown);
  const isCurrent = !form.reading && keyOf(plot?.subject.options) === keyOf(form.values);
  return isCurrent && plot?.settled ? plot : undefined;
}

/** The result of a figure or a view. It draws nothing. */
export function Result({ target, publish }: { target: Target; publish: Publish }) {
  const { form, shown, failures } = useHost();
  const [plot, plots] = [useSettledPlot(), useRoster(shown)];
  const failed = useRoster(failures).length > 0;
  const asking = ASKED[`${target.kind} ${target.name}`];
  const options = form.values as unknown as OpeningOptions & WriterOptions;
  const needs = [...QUESTION, "compare"];
  const inputs = keyOf(needs.map((name) => form.values[name]));
  // It asks once the plot is there. The table is then at hand, and long work is not started twice.
  const memory = useMemo(() => ({ drawn: false }), [inputs]);
  memory.drawn ||= Boolean(plot);
  const drawn = target.kind === "figure" ? memory.drawn : plots.length > 0;
  const work = async (ask: Ask) => {
    const [first, second] = [await asking?.(ask, options), secondOptions(options)];
    return first && second ? { ...first, compared: await asking?.(ask, second) } : first;
  };
  const task = useTask(asking && drawn && work, inputs, {
    bounded: target.kind === "figure",
    needs: QUESTION,
  });
  const table = useMemo(
    () => (target.kind === "figure" && plot ? tableOf(plot) : undefined),
    [plot],
  );
  const result = asking ? (task.fresh && !task.failure ? task.data : undefined) : table;
  usePublished(result === undefined && failed ? null : (result as NumberBombResult), publish);
  return null;
}

/** Its rows are made only if they are read, since there may be a great many. */
function tableOf({ plot, subject }: Shown): Table {
  let made: Table | undefined;
  const table = () => (made ??= plot.describe(subject).table());
  return {
    get columns() {
      return table().columns;
    },
    get rows() {
      return table().rows;
    },
  };
}
