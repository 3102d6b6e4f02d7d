/** The layout of a contest's input: examples to pick from, and a field for any other pattern. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES, type GameName } from "../../figures/stones/games.js";
import { TypedControl } from "../../kit/controls.js";
import type { Task } from "../../kit/task.js";
import type { Text } from "../../locales/index.js";
import { Select } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { examplesOf, layoutToChoose, sampleOf, shownLayout } from "./examples.js";
import type { Props } from "./options.js";

/** The entry of the list that stands for every pattern without an example. */
const OTHER = "other";

function wordsOf(layout: string, { stones }: Text): readonly string[] | undefined {
  return new Map(Object.entries(stones.layouts)).get(layout);
}

/** What a layout is called, which for a pattern without an example is its words. */
export function layoutName(layout: string, text: Text): string {
  return wordsOf(layout, text)?.[0] ?? layout;
}

/** The controls, and the line that explains what they say. */
export function useLayoutControls({ options, set }: Props, task: Task<unknown>) {
  const text = useText();
  const { stones } = text;
  const examples = examplesOf(options.game);
  const layout = shownLayout(options.layout);
  // The field stays open when what is typed in it happens to be an example.
  const [isTyping, setTyping] = useState(false);
  const isOther = isTyping || !examples.includes(layout);
  const names = examples.map((example) => [example, layoutName(example, text)]);

  function choose(chosen: string): void {
    setTyping(chosen === OTHER);
    if (chosen !== OTHER) set({ layout: layoutToChoose(chosen) });
  }

  const controls = (
    <>
      <Select
        name="layout"
        label={stones.layout}
        choices={{ ...Object.fromEntries(names), [OTHER]: stones.otherLayout }}
        value={isOther ? OTHER : layout}
        onChange={choose}
      />
      {isOther && (
        <div class="pattern" onFocusIn={() => setTyping(true)}>
          <TypedControl name="layout" label={stones.pattern} {...{ set, task }} />
        </div>
      )}
    </>
  );
  return { controls, help: isOther ? stones.patternHelp : wordsOf(layout, text)?.[1] };
}

interface ChoiceProps {
  layouts: string[];
  game: GameName;
  onChoose(layout: string): void;
}

/** Asks which of several layouts a text is in, with an example of each. */
export function LayoutChoice({ layouts, game, onChoose }: ChoiceProps) {
  const text = useText();
  const box = useRef<HTMLDivElement>(null);
  // It answers a press of Check, which on a phone is at the foot of the screen.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="stack tight choice" ref={box}>
      <p class="lead" role="status">
        {text.stones.whichLayout}
      </p>
      <div class="examples">
        {layouts.map((layout) => (
          <button
            key={layout}
            type="button"
            // The second click of a double click on Check could land here, after the scroll.
            onClick={({ detail }) => detail < 2 && onChoose(layoutToChoose(layout))}
          >
            <span>
              <b>{layoutName(layout, text)}</b> {wordsOf(layout, text)?.[1]}
            </span>
            <samp aria-hidden="true">{sampleOf(layout, GAMES[game])}</samp>
          </button>
        ))}
      </div>
    </div>
  );
}
