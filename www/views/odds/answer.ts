/** One size's answer: each seat's share, the best seat, and the best calls. */

import type { Exact } from "../../api/types.js";
import type { Context } from "../../element/view.js";
import { oddsText } from "../../messages/odds.js";
import type { Answer } from "../../solver/operations/table.js";
import { disclosure } from "../../ui/controls.js";
import { type Child, h, rich } from "../../ui/dom.js";
import { exactPercent, int } from "../../ui/format.js";
import { seatBars } from "../../ui/seats.js";

const CALLS_SHOWN = 12;
/** The opening sentence names a few of the lower half, since the rest mirror them. */
const CALLS_NAMED = 3;
/** From this size on, a fraction is too long to stand beside its bar. */
const LONG_FRACTION = 1e5;

export function answerPanel(context: Context, answer: Answer): Child {
  const text = oddsText[context.lang];
  const { rules } = answer.status;
  const { bestSeats, calls } = answer;
  const seats =
    bestSeats.length === rules.players
      ? text.fairSeats
      : text.sit(bestSeats.map((seat) => seat + 1));
  const named = calls.slice(0, Math.min(CALLS_NAMED, Math.ceil(Number(answer.callCount) / 2)));
  const call =
    answer.callCount === answer.n && answer.n > 1
      ? text.anyCall
      : text.call(named.map(int), answer.n > 1);
  return [h("p", { class: "lead" }, rich(seats + call)), answerDetails(context, answer)];
}

/** The fewest decimals at which unequal chances look unequal. Past a few, the fractions tell it better. */
function tellingDigits(counts: Exact[], n: Exact): number {
  const tells = (digits: number) =>
    new Set(counts.map((count) => exactPercent(count, n, digits))).size === new Set(counts).size;
  return [2, 3, 4].find(tells) ?? 2;
}

export function answerDetails(context: Context, answer: Answer): HTMLElement {
  const text = oddsText[context.lang];
  const { n, counts, calls, callCount, bestSeats } = answer;
  const { goal, ties, players } = answer.status.rules;
  const fraction = (count: Exact) => h("span", { class: "note" }, `${int(count)} / ${int(n)}`);
  const digits = tellingDigits(counts, n);
  const bars = counts.map((count, seat) => ({
    seat,
    name: context.text.seat(seat),
    chance: Number(count) / Number(n),
    current: bestSeats.length < players && bestSeats.includes(seat),
    value: [exactPercent(count, n, digits), " ", n < LONG_FRACTION && fraction(count)],
    below: n >= LONG_FRACTION && fraction(count),
  }));
  const chips = (listed: typeof calls) =>
    h(
      "ul",
      { class: "chips" },
      listed.map((call) => h("li", { class: "chip" }, int(call))),
    );
  const all =
    calls.length > CALLS_SHOWN &&
    disclosure(text.listCalls(calls.length, callCount), () => chips(calls));
  return h(
    "div",
    { class: "columns" },
    h(
      "div",
      { class: "stack tight" },
      h("p", { class: "title" }, context.text.chance(goal)),
      seatBars(bars),
    ),
    h(
      "div",
      { class: "stack tight calls" },
      h("p", { class: "title" }, text.bestCalls(callCount)),
      chips(calls.slice(0, CALLS_SHOWN)),
      all,
      h("p", { class: "note" }, context.text.tieRule(ties)),
    ),
  );
}
