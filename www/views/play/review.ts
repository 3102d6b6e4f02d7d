/** After the game: each seat's chance over time, and how much of it was choice and how much luck. */

import type { Context } from "../../element/view.js";
import { partyText } from "../../messages/party.js";
import { playText } from "../../messages/play.js";
import { drawAxes } from "../../plot/axes.js";
import type { Picker } from "../../plot/cursor.js";
import { Figure, type Surface } from "../../plot/figure.js";
import { dots, type Point } from "../../plot/marks.js";
import type { Report, Review, Turn } from "../../solver/operations/habits.js";
import { type Child, fill, h, rich, svg } from "../../ui/dom.js";
import { decimal, percent, percentTicks, signed } from "../../ui/format.js";
import { colour, seatBadge } from "../../ui/seats.js";
import { table } from "../../ui/table.js";
import type { SeatCard } from "../party/board.js";

/** Longer games list only their last calls. The plot's data has them all. */
const CALLS_LISTED = 100;

/** A change of chance in percentage points, with a second decimal if one would show nothing. */
function points(change: number, format = signed): string {
  const size = Math.abs(100 * change);
  if (size > 1e-9 && size < 0.005) return "≈0";
  return format(100 * change, size > 1e-9 && size < 0.095 ? 2 : 1);
}

export class ReviewPanel {
  readonly element: HTMLElement;
  readonly #figure: Figure;
  readonly #details = h("div", { class: "stack" });

  constructor(readonly context: Context) {
    this.#figure = new Figure(context, "review");
    this.element = h("div", { class: "review part stack" }, this.#figure.element, this.#details);
  }

  show(report: Report, cards: SeatCard[]): void {
    const { review, turns, rules } = report;
    this.element.hidden = !review;
    if (!review) {
      this.#figure.show(undefined);
      return;
    }
    const { context } = this;
    const text = playText[context.lang];
    const names = cards.map((card) => card.name);
    this.#plot(report, review, names);

    const seatRows = review.seats.map((seat, index) => [
      h("span", { class: "who" }, seatBadge(index), h("bdi", {}, names[index])),
      percent(seat.start),
      points(seat.ownCalls),
      points(seat.otherCalls),
      points(seat.luck),
      percent(seat.end, 0),
    ]);
    const first = Math.max(0, turns.length - CALLS_LISTED);
    const calls = turns
      .slice(first)
      .map((turn, index) => this.#call(turn, review.calls[first + index], names));
    const section = (title: string, note: string, ...body: Child[]) =>
      h(
        "div",
        { class: "stack tight" },
        h("p", { class: "title" }, title),
        h("p", { class: "note" }, rich(note)),
        body,
      );
    fill(
      this.#details,
      section(
        text.seatsTitle,
        text.seatsNote(rules.goal),
        table(text.seatsTitle, text.seatColumns, seatRows),
      ),
      section(
        text.callsTitle,
        text.callsNote,
        first > 0 && h("p", { class: "note" }, text.lastCalls(CALLS_LISTED)),
        h("ol", { class: "calls" }, calls),
        h("p", { class: "note" }, text.assumption, context.text.tieRule(rules.ties)),
      ),
    );
  }

  #call(turn: Turn, call: Review["calls"][number] | undefined, names: string[]): Child {
    if (!call) return null;
    const { lang, text: common } = this.context;
    const text = playText[lang];
    const paid = call.paid.flatMap((cost, seat) =>
      cost > 0 ? `${names[seat]} ${points(cost, decimal)}` : [],
    );
    const measure = (label: string, value: string) => h("span", {}, `${label} `, h("b", {}, value));
    return h(
      "li",
      {},
      seatBadge(turn.seat),
      h("p", {}, this.#describe(turn, names)),
      h(
        "p",
        { class: "measures note" },
        call.bestCall === turn.call
          ? h("b", { class: "good" }, `★ ${partyText[lang].bestCall}`)
          : [
              measure(text.best, String(call.bestCall)),
              call.gaveUp > 0
                ? measure(text.gaveUp, points(call.gaveUp, decimal))
                : h("span", {}, text.tied),
            ],
        measure(text.luck, points(call.luck[turn.seat] ?? 0)),
        paid.length > 0 && measure(text.paid, common.list(paid)),
      ),
    );
  }

  #describe({ seat, call, answer }: Turn, names: string[]): string {
    const { lang } = this.context;
    const name = names[seat] ?? "";
    return answer === "hit"
      ? playText[lang].calledIt(name, call)
      : partyText[lang].called(name, call, answer === "higher");
  }

  #plot({ turns, rules }: Report, review: Review, names: string[]): void {
    const { context } = this;
    const text = playText[context.lang];
    const stages = [
      review.seats.map((seat) => seat.start),
      ...review.calls.map((call) => call.chances),
    ];
    const describe = (stage: number) => {
      const turn = turns[stage - 1];
      const chances =
        stages[stage]?.map((chance, seat) => `${names[seat]} ${percent(chance)}`) ?? [];
      return `${turn ? this.#describe(turn, names) : text.atStart} · ${context.text.list(chances)}`;
    };
    const draw = (surface: Surface): Picker => {
      const axes = drawAxes(surface, {
        x: { label: text.callsAxis, domain: [0, turns.length] },
        y: { label: context.text.chance(rules.goal), domain: [0, 1], format: percentTicks },
      });
      const marked = axes.box.width / turns.length > 8;
      for (const seat of names.keys()) {
        const line = stages.map(
          (chances, stage): Point => [axes.x(stage), axes.y(chances[seat] ?? 0)],
        );
        surface.add(
          svg("path", { class: `trace ${colour(seat)}`, d: `M${line.join("L")}` }),
          dots(seat, colour(seat), marked ? line : line.slice(-2), 36),
        );
      }
      return {
        min: 0,
        max: turns.length,
        at: (x) => axes.x.invert(x),
        mark: (stage) => axes.vertical(stage),
        describe,
      };
    };
    this.#figure.show({
      title: text.reviewTitle,
      caption: text.reviewCaption,
      rules: context.text.rules(rules),
      legend: names.map((label, seat) => ({ label, colour: colour(seat), mark: seat })),
      height: 230,
      draw,
      data: () => ({
        columns: [text.callsAxis, ...text.callColumns, text.best, text.gaveUp, text.luck, ...names],
        rows: stages.map((chances, stage) => {
          const [turn, call] = [turns[stage - 1], review.calls[stage - 1]];
          const made =
            turn && call
              ? [
                  names[turn.seat] ?? "",
                  turn.call,
                  call.bestCall,
                  call.gaveUp,
                  call.luck[turn.seat] ?? 0,
                ]
              : ["", "", "", "", ""];
          return [stage, ...made, ...chances];
        }),
      }),
    });
  }
}
