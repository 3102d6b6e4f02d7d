/** The finite check as a program to copy, which shares nothing with the solver but its claim. */

import { useRef } from "preact/hooks";
import type { Text } from "../../locales/index.js";
import type { Period, Rules } from "../../solver/types.js";
import { CopyButton } from "../../ui/copy.js";
import { useText } from "../../ui/text.js";

/** Whether these are the rules that the program plays by, as the Lean proof does. */
export function isChecked({ players, goal, ties }: Rules): boolean {
  return players === 3 && goal === "avoid" && ties === "hurt-next";
}

function program({ start, period }: Period, notes: Text["proof"]["checkerNotes"]): string {
  return `START, PERIOD = ${start}, ${period}

# ${notes.cases}
cases = [(0, 0, 0)]
for n in range(1, 2 * (START + PERIOD) + 1):
    outcomes = []
    for call in range(1, n + 1):
        a, b = cases[call - 1], cases[n - call]
        # ${notes.split}
        outcomes.append((1 + a[2] + b[2], a[0] + b[0], a[1] + b[1]))
    # ${notes.choice}
    cases.append(min(outcomes, key=lambda c: (c[0], -c[1])))

def offsets(n):
    return [3 * c - n for c in cases[n]]

for n in range(START, 2 * START + PERIOD + 1):
    assert offsets(n) == offsets(n + PERIOD), n
print("period", PERIOD, "from", START)
`;
}

export function Checker({ period }: { period: Period }) {
  const { checkerTitle, checkerNotes } = useText().proof;
  return <Listing title={checkerTitle} source={program(period, checkerNotes)} />;
}

export function Listing({ title, source }: { title: string; source: string }) {
  const code = useRef<HTMLPreElement>(null);
  const select = () => code.current && getSelection()?.selectAllChildren(code.current);
  return (
    <div class="checker">
      <div>
        <p class="title">{title}</p>
        <CopyButton value={source} select={select} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre ref={code} class="scroll" tabIndex={0}>
        <code>{source}</code>
      </pre>
    </div>
  );
}
