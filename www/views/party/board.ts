/** The seats, the numbers left, and the number line that shrinks to them. */

import type { PartyText } from "../../messages/party.js";
import type { Course, Span } from "../../solver/operations/habits.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { colour, seatBadge } from "../../ui/seats.js";

export interface SeatCard {
  name: string;
  /** How the seat calls. */
  note: string;
}

/** Older calls leave the number line, where they would only crowd. */
const MOST_TICKS = 60;

export class Board {
  readonly element: HTMLElement;
  /** Says what just happened and whose turn it is, to screen readers too. */
  readonly status = h("div", { class: "status", role: "status", tabindex: -1 });
  readonly #text: PartyText;
  readonly #onSeat: ((seat: number) => void) | undefined;
  readonly #seats = h("ol", { class: "seats" });
  readonly #caption = h("p", { class: "note centred" });
  readonly #ticks = h("div");
  readonly #ends = h("div", { class: "ends" });
  readonly #line = h(
    "div",
    { class: "number-line", "aria-hidden": "true" },
    this.#ends,
    h("div", { class: "track" }, h("div", { class: "live" }), this.#ticks),
    h("div", { class: "funnel" }),
  );

  /** With `onSeat`, the seats are buttons. */
  constructor(text: PartyText, onSeat?: (seat: number) => void) {
    this.#text = text;
    this.#onSeat = onSeat;
    this.element = h(
      "div",
      { class: "board" },
      this.#seats,
      this.#caption,
      this.status,
      this.#line,
    );
  }

  /** `headline` replaces the numbers left, and `caption` goes under the seats. */
  show(
    course: Course,
    cards: SeatCard[],
    { headline, caption }: { headline?: Child; caption?: string | false } = {},
  ): void {
    const { opening, left, mover, turns, hit } = course;
    const text = this.#text;
    const name = (seat: number) => cards[seat]?.name ?? "";
    this.#showSeats(cards, mover);
    fill(this.#caption, caption);
    this.element.classList.toggle("over", hit !== null);

    const last = turns.at(-1);
    const news = last && !hit && text.called(name(last.seat), last.call, last.answer === "higher");
    const status = h(
      "div",
      {},
      !hit && h("p", { class: "news note" }, news),
      headline ?? [
        h("p", { class: "range" }, range(left)),
        h("p", { class: "note" }, text.inPlay(left.size)),
        h("p", { class: `turn ${colour(mover)}` }, text.turn(name(mover))),
      ],
    );
    // Writing the same words again would have a screen reader repeat them.
    if (status.textContent !== this.status.textContent) fill(this.status, status);

    const place = (number: number) => `${(100 * (number - opening.low)) / opening.size}%`;
    this.#line.style.setProperty("--from", place(left.low));
    this.#line.style.setProperty("--to", place(left.high + 1));
    fill(this.#ends, h("span", {}, opening.low), h("span", {}, opening.high));
    const ticks = turns
      .slice(-MOST_TICKS)
      .map(({ seat, call }) =>
        h("span", { class: `tick ${colour(seat)}`, style: { left: place(call + 0.5) } }),
      );
    fill(this.#ticks, ticks);
  }

  /** Writes each seat's chance on its card, or removes them. */
  showChances(chances: number[] | undefined, caption?: string): void {
    this.#seats.querySelectorAll(".chance").forEach((figure, seat) => {
      fill(figure, chances && percent(chances[seat] ?? 0));
    });
    if (caption !== undefined) fill(this.#caption, caption);
  }

  #showSeats(cards: SeatCard[], mover: number): void {
    const onSeat = this.#onSeat;
    // The cards are kept from move to move, so that a button among them keeps the focus.
    if (this.#seats.childElementCount !== cards.length) {
      const card = (_: SeatCard, seat: number) => {
        const attributes = onSeat && { type: "button", onclick: () => onSeat(seat) };
        return h(
          "li",
          {},
          h(onSeat ? "button" : "div", { class: `seat ${colour(seat)}`, ...attributes }),
        );
      };
      fill(this.#seats, cards.map(card));
      this.#seats.classList.toggle("thirds", [2, 3, 5, 6, 9].includes(cards.length));
    }
    this.#seats.querySelectorAll(".seat").forEach((card, seat) => {
      card.setAttribute("aria-current", String(seat === mover));
      fill(
        card,
        seatBadge(seat),
        h("bdi", { class: "name" }, cards[seat]?.name),
        h("span", { class: "kind" }, cards[seat]?.note),
        h("b", { class: "chance" }),
      );
    });
  }
}

/** Numbers in play are written without grouping, as they are called. */
export function range({ low, high }: Pick<Span, "low" | "high">): string {
  return low === high ? String(low) : `${low} – ${high}`;
}
