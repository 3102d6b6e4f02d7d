import { range } from "../../base/numbers.js";
import {
  type ControlProps,
  type FieldProps,
  SizeControl,
  TypedControl,
} from "../../kit/controls.js";
import { plottedSeats } from "../../kit/rules.js";
import { writersIn } from "../../kit/writer/options.js";
import type { Rules } from "../../solver/types.js";
import { Select, Toggle } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";

/** The seats that the option `seat` asks for, counting from 0. */
export function shownSeats(options: { seat: number | undefined }, players: number): number[] {
  const [{ seat }, { highlight }] = [options, writersIn(options)];
  return seat && seat <= players ? [seat - 1] : plottedSeats(players, undefined, highlight);
}

export function SeatControl(
  props: ControlProps<{ seat: number | undefined }> & { data: { rules: Rules } | undefined },
) {
  const { common, explore } = useText();
  const players = props.data?.rules.players ?? 0;
  const [first = 0, ...others] = shownSeats(props.options, players);
  const together = shownSeats({ ...props.options, seat: undefined }, players).map(
    (seat) => seat + 1,
  );
  // Choices are listed in the order of their numbers, so 0 puts the seats together at the top.
  const choices = [
    together.length < players ? explore.density.someSeats(together) : explore.density.allSeats,
    ...range(0, players - 1).map(common.seat),
  ];
  return (
    <Select
      name="seat"
      label={explore.density.seatsShown}
      hideLabel
      choices={Object.fromEntries(choices.entries())}
      value={String(players && others.length === 0 ? first + 1 : 0)}
      onChange={(seat) => props.set({ seat: seat === "0" ? "" : seat })}
    />
  );
}

export function ScaleControl({ options, set }: ControlProps<{ scale: string }>) {
  return (
    <Toggle
      name="scale"
      label={useText().explore.density.logarithmic}
      value={options.scale === "log"}
      onChange={(on) => set({ scale: on ? "log" : "linear" })}
    />
  );
}

/** A new last size is shown whole. It waits for Enter, since half a number may be long work. */
export function LastSizeControl(props: FieldProps<"n"> & { options: object }) {
  const { explore } = useText();
  const whole = "zoom" in props.options && { row: "", zoom: "" };
  const set = (size: { n?: string }) => props.set({ ...size, ...whole });
  return <SizeControl {...props} set={set} label={explore.upTo} live={false} />;
}

export function RowControl(props: FieldProps<"row"> & { placeholder?: string }) {
  const { set, task, placeholder } = props;
  return <TypedControl name="row" label={useText().explore.goTo} {...{ set, task, placeholder }} />;
}
