import { h } from "preact";
import type { Theme } from "../../base/palette.js";
import type { Lang } from "../../locales/index.js";
import { rich, useText } from "../../ui/text.js";
import { usePageText } from "../text.js";

export function Essay({ lang, theme }: { lang: Lang; theme: Theme }) {
  const words = usePageText();
  return (
    <main class="tool single" tabIndex={-1}>
      <h1>{useText().common.title}</h1>
      <p>{rich(words.rules)}</p>
      {["chances", "fold", "wheel"].map((figure) =>
        h("number-bomb" as string, { figure, group: "essay", lang, theme }),
      )}
    </main>
  );
}
