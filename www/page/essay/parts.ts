/** What an essay is made of: a story in each language, and the parts that stand between its paragraphs. */

import type { ComponentType } from "preact";
import type { Theme } from "../../base/palette.js";
import type { State } from "../../base/state.js";
import type { Figure } from "../../kit/figure.js";
import { withDefaults } from "../../kit/form.js";
import type { Declared, Values } from "../../kit/options.js";
import type { Ask } from "../../kit/task.js";
import type { Lang } from "../../locales/index.js";
import type { Block } from "../../locales/story.js";

/** What the prose may say of each part, by the part's name. */
export type AnyReadings = Record<string, unknown>;

export interface EssayPlan {
  /** Its value of `essay` in a link, and the id of its top. */
  name: string;
  tell(lang: Lang, readings: AnyReadings): { title: string; blocks: Block[] };
  exhibits: Record<string, Exhibit>;
  inserts: Record<string, Insert>;
  /** What no other screen needs, and so need not wait for. */
  styles?: string;
}

/** An essay's `tell`, from the files that `import.meta.glob` finds in the languages' folders. */
export function telling(stories: Record<string, unknown>): EssayPlan["tell"] {
  return (lang, readings) => {
    const [, story] = Object.entries(stories).find(([path]) => path.includes(`/${lang}/`)) ?? [];
    return (story as (readings: AnyReadings) => ReturnType<EssayPlan["tell"]>)(readings);
  };
}

export interface Look {
  lang: Lang;
  theme: Theme;
}

export interface PartProps<Data = unknown> {
  name: string;
  look: Look;
  /** The data that the build left for this part. */
  built: Data;
}

/** A figure, with the options that it opens with and what the prose reads from it. */
export interface Exhibit<Reading = unknown> {
  figure: Figure;
  opening: State;
  /** Whether the figure's own title and caption are left out. */
  bare?: boolean | "caption";
  read(subject: { data: unknown; options: unknown }): Reading;
  /** The data, as JSON can hold it, with which it is live before the solver answers. */
  early?(data: unknown): unknown;
}

export function exhibit<Spec extends Declared, Data, Reading = null>(
  figure: Figure<Spec, Data>,
  given: { [Name in keyof Spec]?: string } = {},
  read: (subject: { data: Data; options: Values<Spec> }) => Reading = () => null as Reading,
): Exhibit<Reading> {
  const opening = withDefaults(figure.options, (name) => given[name]);
  return { figure, opening, read } as unknown as Exhibit<Reading>;
}

/** A part that is no figure, such as a game or a program. */
export interface Insert<Data = unknown, Reading = unknown> {
  Body: ComponentType<PartProps<Data> & { readings: AnyReadings }>;
  /** Runs during the build, and gives `Body` its `built`. JSON must be able to hold the result. */
  load?(ask: Ask): Promise<Data>;
  read?(data: Data): Reading;
}

/** Forgets the type of the data, so that all inserts fit one record. */
export function insert<Data, Reading>(part: Insert<Data, Reading>): Insert<unknown, Reading> {
  return part as Insert<unknown, Reading>;
}
