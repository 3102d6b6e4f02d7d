/** Options by name. The same strings are an element's attributes and a link's query. */
export type State = Record<string, string>;

export interface Manner {
  /** One of a run of small changes, such as a drag, which together are one step of Back. */
  continuous?: boolean;
  /** Brought back from storage rather than chosen by the reader, so no event announces it. */
  restored?: boolean;
}

/** Changes some options on the reader's behalf. */
export type SetOptions<Options = State> = (patch: Partial<Options>, manner?: Manner) => void;
