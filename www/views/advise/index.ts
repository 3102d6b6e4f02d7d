/** Advice for a game at a real table, where the page does not know the hidden number. */

import { type Context, defineView } from "../../element/view.js";
import { adviseText } from "../../messages/advise.js";
import { button, select } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import partyStyles from "../party/party.css?inline";
import { MOST_SEATS, readSeats, refuseSeats, seatWords } from "../party/seats.js";
import { PARTY_DEFAULTS, Session } from "../party/session.js";
import { numbered, setupControls } from "../party/setup.js";
import styles from "./advise.css?inline";
import { AdvisePanel, friendNames } from "./panel.js";

const defaults = { seats: "person,random,random,random", ...PARTY_DEFAULTS, ends: "excluded" };
export type AdviseContext = Context<typeof defaults>;

/** The habit of the first friend, which a newcomer is assumed to share. */
function usualHabit(seats: string[]): string {
  return seats.find((kind) => kind !== "person") ?? "random";
}

/** Seats the reader at `seat`, and the friends around them in the same order as before. */
function seatReader(seats: string[], seat: number, count = seats.length): string[] {
  const friends = seats.filter((kind) => kind !== "person");
  const others = Array.from(
    { length: count - 1 },
    (_, index) => friends[index] ?? usualHabit(seats),
  );
  return others.toSpliced(Math.max(0, seat), 0, "person");
}

export const advise = defineView({
  defaults,
  styles: partyStyles + styles,

  create(context) {
    const text = adviseText[context.lang];
    const seats = () => seatWords(context.options.seats).slice(0, MOST_SEATS);
    const setSeats = (seats: string[]) => context.set({ seats: seats.join() });
    const setup = setupControls(context, {
      kinds: { person: text.me, ...text.habits },
      placeholders: (seats) => friendNames(context, seats, ""),
      resize: (seats, count) => seatReader(seats, seats.indexOf("person"), count),
      change: (seats, seat, kind) =>
        kind === "person" ? seatReader(seats, seat) : seats.with(seat, kind),
    });
    const ownSeat = select({
      name: "seat",
      label: text.yourSeat,
      choices: numbered(0, MOST_SEATS - 1, text.place),
      onChange: (seat) => setSeats(seatReader(seats(), Number(seat))),
    });
    const friends = select({
      name: "friends",
      label: text.friends,
      choices: { ...text.habits, mixed: text.mixed },
      onChange: (habit) => setSeats(seats().map((kind) => (kind === "person" ? kind : habit))),
    });
    friends.element.querySelector("[value=mixed]")?.setAttribute("disabled", "");

    const session: Session = new Session(context, {
      view: "advise",
      seats() {
        const seats = readSeats(context.options.seats);
        if (seats.filter((kind) => kind === "person").length !== 1) refuseSeats("oneOwnSeat");
        return seats;
      },
      preview: (_, course) => setup.update(course.rules),
      render: (shown) => panel.render(shown),
      focus: (byKeyboard) => panel.focusTarget(byKeyboard),
    });
    const panel = new AdvisePanel(context, session);
    const lobby = h(
      "div",
      { class: "lobby stack" },
      h("p", { class: "lead" }, text.intro),
      h("div", { class: "pair" }, setup.players, ownSeat.element),
      friends.element,
      setup.range,
      h("details", {}, h("summary", {}, text.more), h("div", {}, setup.seats, setup.rules)),
      session.setup.element,
      button(text.start, () => session.start(), { class: "primary start" }),
      session.resume,
    );
    fill(context.root, session.loading.element, session.element, lobby);

    return {
      update() {
        const kinds = seats();
        const alike = kinds.every((kind) => kind === "person" || kind === usualHabit(kinds));
        for (const option of ownSeat.element.querySelectorAll("option")) {
          option.hidden = option.disabled = option.index >= kinds.length;
        }
        ownSeat.set(String(kinds.indexOf("person")));
        friends.set(alike ? usualHabit(kinds) : "mixed");
        setup.update();
        session.update();
      },
    };
  },
});
