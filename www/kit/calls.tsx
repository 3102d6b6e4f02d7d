import { int } from "../base/format.js";
import type { Exact } from "../solver/types.js";
import { Disclosure } from "../ui/choices.js";
import { useText } from "../ui/text.js";

const CALLS_SHOWN = 12;

/** The first few best calls, and the rest on demand. */
export function BestCalls({ calls, callCount }: { calls: Exact[]; callCount: Exact }) {
  const { common } = useText();
  const chips = (listed: Exact[]) => (
    <ul class="chips">
      {listed.map((call) => (
        <li class="chip">{int(call)}</li>
      ))}
    </ul>
  );
  return (
    <div class="stack tight calls">
      <p class="title">{common.bestCalls(callCount)}</p>
      {chips(calls.slice(0, CALLS_SHOWN))}
      {calls.length > CALLS_SHOWN && (
        <Disclosure summary={common.listCalls(calls.length, callCount)}>{chips(calls)}</Disclosure>
      )}
    </div>
  );
}
