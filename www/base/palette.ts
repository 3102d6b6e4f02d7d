/** Every colour, once: the style sheet, the live plots and the saved pictures all come from here. */

export type Theme = "light" | "dark";

/** The name that a host sets as `--number-bomb-*`, then the light and the dark value. */
const COLOURS = {
  paper: ["background", "#ffffff", "#1a1d23"],
  ink: ["text", "#22252b", "#e9e7e2"],
  muted: ["muted", "#5d636e", "#a6abb5"],
  line: ["border", "#dcd9d2", "#3b404a"],
  wash: ["surface", "#f4f2ed", "#282c34"],
  accent: ["accent", "#c23a1b", "#ff8f6b"],
  good: ["good", "#14744f", "#5fd0a0"],
  // Text in any of the seats' colours reads at 4.5:1 on the paper.
  c1: ["color-1", "#2463c9", "#6ea8ff"],
  c2: ["color-2", "#b95a00", "#f5a742"],
  c3: ["color-3", "#0e7d62", "#46c8a0"],
  c4: ["color-4", "#8650c4", "#b796f2"],
  c5: ["color-5", "#c23474", "#f582b4"],
  c6: ["color-6", "#8a6d00", "#d6c44f"],
  c7: ["color-7", "#667085", "#98a2b3"],
  c8: ["color-8", "#0c7490", "#52c5e0"],
  c9: ["color-9", "#c2362b", "#ff8578"],
  c10: ["color-10", "#4a7a12", "#9ccc5c"],
  c11: ["color-11", "#a23da6", "#e08be3"],
  c12: ["color-12", "#8a5a3c", "#d1a383"],
} as const;
const SEAT_COLOURS = 12;

/** A colour that follows the theme. It is also a CSS variable, and a class that sets `color`. */
export type Token = keyof typeof COLOURS;
export type Colour = Token | `#${string}` | `seat-${number}`;
export type Palette = Record<Token, string>;

const TOKENS = Object.keys(COLOURS) as Token[];

export const FONT = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif';

export function mapPalette(value: (token: Token) => string): Palette {
  return Object.fromEntries(TOKENS.map((token) => [token, value(token)])) as Palette;
}

/** For plots on screen, which follow the theme and the host without being drawn again. */
export const LIVE_PALETTE = mapPalette((token) => `var(--${token})`);

/** For pictures, which stand alone. */
export function plainPalette(theme: Theme): Palette {
  return mapPalette((token) => COLOURS[token][theme === "light" ? 1 : 2]);
}

/** The colours in force at `element`, with whatever a host has overridden. */
export function paletteAt(element: Element): Palette {
  const style = getComputedStyle(element);
  return mapPalette((token) => style.getPropertyValue(`--${token}`).trim());
}

/** The colour of a seat, or of any series, counting from 0. */
export function seatColour(seat: number): Token {
  return `c${(seat % SEAT_COLOURS) + 1}` as Token;
}

/** A seat's colour in a plot, where a writer may grey it to bring out another. */
export function seatPaint(seat: number): Colour {
  return `seat-${seat}`;
}

/** The seat whose paint this is, if any. */
export function seatOf(colour: Colour): number | undefined {
  return colour.startsWith("seat-") ? Number(colour.slice("seat-".length)) : undefined;
}

/** Declarations that give a theme's values to the variables. */
export function themeDeclarations(theme: Theme): string {
  const plain = plainPalette(theme);
  const variable = (token: Token) =>
    `--${token}:var(--number-bomb-${COLOURS[token][0]},${plain[token]});`;
  return `color-scheme:${theme};${TOKENS.map(variable).join("")}`;
}

export const PALETTE_CSS = [
  `[data-theme=light]{${themeDeclarations("light")}}`,
  `[data-theme=dark]{${themeDeclarations("dark")}}`,
  ...TOKENS.map((token) => `.${token}{color:var(--${token})}`),
].join("");
