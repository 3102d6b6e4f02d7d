/** `number-bomb/pictures`: a figure as a standalone SVG, in Node or in a browser. */

import type { Control } from "./api/types.js";
import { plainPalette } from "./base/palette.js";
import type { State } from "./base/state.js";
import { ALL_FIGURES, figures } from "./figures/index.js";
import { blame, readOptions } from "./kit/form.js";
import { wording } from "./kit/frame.js";
import {
  choice,
  type Declared,
  findChoice,
  givenOptions,
  unknownChoice,
  whole,
} from "./kit/options.js";
import type { Ask } from "./kit/task.js";
import { forWriters } from "./kit/writer/index.js";
import { WRITER_NAMES } from "./kit/writer/options.js";
import { findLanguage, LANGUAGES, TEXTS } from "./locales/index.js";
import { drawPicture, PICTURE_WIDTHS } from "./plot/picture.js";
import { request } from "./solver/client.js";
import { readControl } from "./solver/front.js";
import { toError } from "./solver/protocol.js";

/**
 * Every figure's options. One of another figure is harmless, so that one set serves a whole post,
 * unless it describes a table that this figure cannot show.
 */
const FIGURE_OPTIONS = givenOptions(ALL_FIGURES);

/** The figure's own options are the element's attributes. */
export interface PictureOptions extends Partial<typeof FIGURE_OPTIONS> {
  /** A figure's name, such as `seats` or `fold`. A raster figure, such as `density`, is refused. */
  figure: string;
  /** In pixels, from 280 to 4,000. @default 720 */
  width?: number | string | undefined;
  /** A language tag, such as `en`, `zh-Hans` or `zh-TW`. @default "en" */
  lang?: string | undefined;
  /** @default "light" */
  theme?: "light" | "dark" | undefined;
  /** Your own title. */
  heading?: string | undefined;
  /** Your own text in place of ours, or `off` for neither our title nor our caption. */
  caption?: string | undefined;
  /** The seats' names, as `Ann,Bo,Cy`. A figure that cannot use this, or the next two, refuses it. */
  names?: string | undefined;
  /** The seats to keep in colour, as `5` or `"1,3"`. The others are grey. */
  highlight?: number | string | undefined;
  /** Places to mark on the main axis, with words or without, as `11:kindest;22`. */
  notes?: number | string | undefined;
  /** A second set of options to draw on the same scales, as a query: `ties=help-next`. */
  compare?: string | undefined;
  /** These are for the element, and change nothing in a picture. */
  controls?: string | undefined;
  group?: string | undefined;
}

export interface Picture {
  /** A whole SVG file. It refers to nothing outside itself. */
  svg: string;
  width: number;
  height: number;
  /** What the picture shows, in words. */
  alt: string;
}

const SHEET = {
  width: whole(PICTURE_WIDTHS.wide, { min: 280, max: 4000 }),
  theme: choice(["light", "dark"]),
};
const OPTION_NAMES = new Set([
  ...["figure", "lang", "caption", "controls", "group", ...WRITER_NAMES],
  ...Object.keys({ ...SHEET, ...FIGURE_OPTIONS }),
]);

/** Draws a figure with its title, caption, legend and rules. It rejects with an `Error` on bad input. */
export async function picture(options: PictureOptions, control?: Control): Promise<Picture> {
  const given = asText(options);
  const { signal, report } = readControl(control);
  const figure = forWriters(readFigure(given.figure));
  const { lang: tag = "en" } = given;
  const lang = findLanguage(tag) ?? refuseChoice("lang", tag, LANGUAGES);
  const declared = { ...figure.options, ...SHEET };
  const { values, faults } = await readOptions(declared, given, signal);
  if (faults[0]) throw toError(faults[0]);
  const { width, theme, ...own } = values;

  const ask: Ask = (name, input, onPart) =>
    request(name, input, {
      signal,
      onProgress(progress) {
        onPart?.(progress);
        report(progress);
      },
    });
  const data = await figure.load(ask, own, () => {});
  report({ fraction: 1 });
  const subject = { data, options: own, text: TEXTS[lang] };
  const { title, caption } = wording(figure, subject, given);
  const sheet = { width, lang, palette: plainPalette(theme), cursor: true, title, caption };
  return drawPicture(figure, subject, sheet);
}

/** The options as an element would have them. */
function asText(options: PictureOptions): Partial<State> {
  const all = typeof options === "object" ? Object.entries(options ?? {}) : [];
  const entries = all.filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of entries) {
    if (!OPTION_NAMES.has(name)) refuse("unknownOption", name, "no figure has this option");
    if (!["string", "number", "bigint"].includes(typeof value) && !isSwitch(name, value))
      refuse("wrongType", name, "expected a string or a number");
    if (Number.isInteger(value) && !Number.isSafeInteger(value))
      refuse("inexactNumber", name, `${value} is too large to be exact; pass a string or a bigint`);
  }
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
}

function isSwitch(name: string, value: unknown): boolean {
  return (
    typeof value === "boolean" &&
    Boolean((FIGURE_OPTIONS as unknown as Declared)[name]?.choices?.includes("true"))
  );
}

function readFigure(name: string | undefined) {
  const drawable = Object.keys(figures).filter((name) => !figures[name]?.raster);
  if (name === undefined) refuse("missingOption", "figure", `name one of: ${drawable.join(", ")}`);
  const figure =
    figures[findChoice(name, Object.keys(figures)) ?? ""] ?? refuseChoice("figure", name, drawable);
  if (!figure.raster) return figure;
  const cause = `"${figure.name}" is made of pixels, which need a browser; save it with Share`;
  return refuse("rasterFigure", "figure", cause);
}

function refuse(code: string, field: string, cause: string): never {
  throw toError(blame(field, { code, message: cause }));
}

function refuseChoice(field: string, text: string, choices: string[]): never {
  throw toError(blame(field, unknownChoice(text, choices)));
}
