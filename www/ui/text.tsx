/** The reader's language, and the light markup that its messages may hold. */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { TEXTS, type Text } from "../locales/index.js";

export const TextContext = createContext<Text>(TEXTS.en);

export function useText(): Text {
  return useContext(TextContext);
}

/** A message with `**strong**` parts and `$formulas$`. Not for one that holds a reader's text. */
export function rich(message: string): ComponentChildren {
  return message
    .split("**")
    .map((part, index) => (index % 2 ? <strong>{withFormulas(part)}</strong> : withFormulas(part)));
}

/** A message without its markup, for a picture or an attribute. */
export function plain(message: string): string {
  return message.replace(/\*\*|\$/g, "");
}

/** MathML from a small notation: `c_1(n) = 1 + c_{s−1}(i)`. */
export function Formula({ source }: { source: string }) {
  return <math>{tokens(source)}</math>;
}

function withFormulas(message: string): ComponentChildren {
  return message.split(/(\$[^$]*\$[.,:，。：；、]?)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [, source = "", punctuation] = part.split("$");
    // A browser would otherwise start a line with the stop that follows a formula.
    return (
      <span class="unbroken">
        <Formula source={source} />
        {punctuation}
      </span>
    );
  });
}

function tokens(source: string): ComponentChildren {
  const found = source.matchAll(/(\d(?:,?\d)*|\S)(?:_(?:\{(.*?)\}|(.)))?/g);
  return Array.from(found, ([, symbol = "", long, short]) => {
    const index = long ?? short;
    if (!index) return token(symbol);
    return (
      <msub>
        {token(symbol)}
        <mrow>{tokens(index)}</mrow>
      </msub>
    );
  });
}

function token(symbol: string): ComponentChildren {
  if (/^\d/.test(symbol)) return <mn>{symbol}</mn>;
  if (/^[a-z]/i.test(symbol)) return <mi>{symbol}</mi>;
  // Preact leaves out an attribute that is `false`, and this one must be spelled out.
  return <mo stretchy={(/[()]/.test(symbol) ? "false" : undefined) as never}>{symbol}</mo>;
}
