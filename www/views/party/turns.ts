import type { Text } from "../../locales/index.js";
import type { Turn } from "../../solver/operations/habits.js";

/** What happened in a turn, at a table of `names`. */
export function describeTurn(text: Text, { seat, call, answer }: Turn, names: string[]): string {
  const name = names[seat] ?? "";
  if (call === "pass") return text.party.passed(name);
  return answer === "hit"
    ? text.play.calledIt(name, call)
    : text.party.called(name, call, answer === "higher");
}
