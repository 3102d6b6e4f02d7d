/** Each game's program from `programs/`, and the line that checks a reader's own against the solver. */

import { followFont } from "../../element/font.js";
import { Segmented } from "../../ui/choices.js";
import { Listing } from "../../views/proof/checker.js";
import { useKept } from "../essay/hosting.js";
import type { PartProps } from "../essay/parts.js";
import { usePageText } from "../text.js";

const SOURCES = import.meta.glob<string>("../../../programs/*.{cpp,py}", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** By their files' endings. */
const LANGUAGES = { cpp: "C++", py: "Python" };
const RUN = { cpp: "./mine", py: "python3 mine.py" };

export function Programs({ name }: PartProps) {
  const words = usePageText().lesson.programs;
  const [{ language }, keep] = useKept(name, { language: "cpp" });
  return (
    <div ref={followFont} class="frame programs" data-insert={name}>
      <Segmented
        name="language"
        label={words.language}
        hideLabel
        choices={LANGUAGES}
        value={language}
        onChange={(language) => keep({ language })}
      />
      {Object.entries(words.games).map(([game, title], index) => (
        <details open={index === 0}>
          <summary>{title}</summary>
          {Object.entries(RUN).map(([ending, run]) => (
            // With no script there is no switch, and both languages show.
            <div class={ending === language ? undefined : "unscripted"}>
              <Listing
                title={`${game}.${ending}`}
                source={SOURCES[`../../../programs/${game}.${ending}`] ?? ""}
              />
              <Listing title={words.check} source={checkLine(game, run)} />
            </div>
          ))}
        </details>
      ))}
    </div>
  );
}

function checkLine(game: string, run: string): string {
  // The other games' rules are fixed, or are in each case.
  const rules = game === "octal" ? "octal --code .77" : game;
  return `number-bomb stones --game ${rules} --generate 1000 --seed 1 --answers want.txt > in.txt && ${run} < in.txt | diff - want.txt`;
}
