/** Options as text, by name. The same strings are an element's attributes and a link's query. */
export type State = Record<string, string>;

/** New values for some options. Each may also be given as the text that a reader typed. */
export type Patch<Options> = { [Name in keyof Options]?: Options[Name] | string };

export interface Manner {
  /** One of a run of small changes, such as a drag, which together are one step of Back. */
  continuous?: boolean;
  /** Brought back from storage rather than chosen by the reader, so no event announces it. */
  restored?: boolean;
}

/** Changes some options on the reader's behalf. */
export type SetOptions<Options = State> = (patch: Patch<Options>, manner?: Manner) => void;

/** Plain data as text, which is the same whenever the data is. It may hold bigints. */
export function keyOf(data: unknown): string {
  return JSON.stringify(data, (_, value) => (typeof value === "bigint" ? `${value}` : value));
}
