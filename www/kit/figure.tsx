/** A figure: a plot that can stand alone, because it knows its options and how to get its data. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Overlay } from "../plot/overlay.js";
import type { Plot } from "../plot/plot.js";
import { type ControlProps, GoalControl, PlayersControl, SizeControl } from "./controls.js";
import type { Detailed } from "./detail.js";
import { type Given, PlotFrame } from "./frame.js";
import type { Bound } from "./host.js";
import { useHost } from "./host.js";
import { TaskNotice } from "./notice.js";
import { type Declared, keyword, type Values } from "./options.js";
import { type Ask, type Task, useTask, type Work } from "./task.js";
import { TiesControl } from "./ties.js";
import type { Takes } from "./writer/options.js";

export type Control<Options, Data> = ComponentType<
  ControlProps<Options> & { data: Data | undefined }
>;

export interface Figure<Spec extends Declared = Declared, Data = unknown, Options = Values<Spec>>
  extends Plot<Options, Data>,
    Detailed<Options, Data> {
  options: Spec;
  /** The options that `load` reads. A change of any other only draws the figure again. */
  inputs: readonly (keyof Options & string)[];
  /** `show` puts a first result on screen while the work goes on. */
  load(ask: Ask, options: Options, show: (data: Data) => void): Promise<Data>;
  /** The option that holds the size the reader picks, which a group shares. Empty for none. @default "n" */
  sizeOption?: (keyof Options & string) | "";
  /** Whether `load` takes some seconds at most, whatever the options. It then never waits to be asked. */
  bounded?: boolean;
  /** The one control that is always there. It must be as tall without data as with it. */
  Handle?: Control<Options, Data>;
  /** Controls that the option `controls` may ask for, besides those for the rules and the size. */
  controls?: Record<string, Control<Options, Data>>;
  /**
   * The writer's options that it can use. For `names` it gets every seat's name from `text.common`,
   * for `highlight` it paints seats with `seatPaint`, and `notes` follow from its cursor.
   */
  takes?: readonly Takes[];
  /**
   * How it shows a second set of options: in a panel under the first, in one beside it where there
   * is room, or in the same plot. @default "stacked"
   */
  compared?: "stacked" | "beside" | Overlay<Options, Data>;
  /** One set's data as it is shown with the `other` set's. `side` is 0 for the first set. */
  aligned?(own: Data, other: Data, side: 0 | 1): Data;
  /** Whether two panels have different things to pick, so that the cursor is in one at a time. */
  picksApart?: boolean;
}

const SHARED_CONTROLS = {
  players: PlayersControl,
  n: SizeControl,
  goal: GoalControl,
  ties: TiesControl,
};

/** The controls that the option `controls` can name. */
export function controlsOf(figure: Figure): NonNullable<Figure["controls"]> {
  const shared = Object.entries(SHARED_CONTROLS).filter(([name]) => name in figure.options);
  return { ...Object.fromEntries(shared), ...figure.controls } as NonNullable<Figure["controls"]>;
}

/** Loads a figure's data once it has `started`, and keeps it up to date with the options. */
export function useFigure<Spec extends Declared, Data>(
  figure: Figure<Spec, Data>,
  options: Values<Spec>,
  started = true,
): Task<Data> {
  const { typed } = useHost().form;
  const { inputs, options: declared } = figure;
  const work: Work<Data> = (ask, show) => figure.load(ask, options, show);
  // Every figure's defaults are quick, so only a busy device could make them look long.
  const isDefault = inputs.every((name) => typed[name] === declared[name]?.fallback);
  return useTask(
    started && work,
    inputs.map((name) => options[name]),
    {
      bounded: figure.bounded || isDefault,
      needs: inputs.filter((name) => !declared[name]?.optional),
    },
  );
}

interface FigureProps extends Bound<Values<Declared>> {
  figure: Figure;
  task: Task<unknown>;
  given?: Given;
  bare?: boolean | "caption" | undefined;
  /** The names of the options that get a control, separated by spaces or commas. */
  controls?: string | undefined;
  corner?: ComponentChildren;
  still?: ComponentChildren;
}

/** A figure by itself, which also shows its task's progress and errors. */
export function LoneFigure(props: FigureProps) {
  const { figure, task, options, set } = props;
  const data = task.data;
  const names = new Set((props.controls ?? "").split(/[\s,，]+/).map(keyword));
  const extra = Object.entries(controlsOf(figure)).filter(
    ([name, Control]) => names.has(name) && Control !== figure.Handle,
  );
  const bound = { options, set, task, data };
  return (
    <div class="stack tight">
      <PlotFrame
        plot={figure}
        {...bound}
        revision={task.status}
        given={props.given}
        bare={props.bare}
        overlay={<TaskNotice task={task} />}
        corner={props.corner}
        still={props.still}
      >
        {figure.Handle && <figure.Handle {...bound} />}
      </PlotFrame>
      {extra.length > 0 && (
        <div class="controls">
          {extra.map(([name, Control]) => (
            <Control key={name} {...bound} />
          ))}
        </div>
      )}
    </div>
  );
}
