/** Play a game against bots, or pass the phone around. */

import { type Context, defineView } from "../../element/view.js";
import { partyText } from "../../messages/party.js";
import { playText } from "../../messages/play.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { Board } from "../party/board.js";
import partyStyles from "../party/party.css?inline";
import { readSeats, SEAT_KINDS } from "../party/seats.js";
import { PARTY_DEFAULTS, Session } from "../party/session.js";
import { setupControls } from "../party/setup.js";
import { seatCards } from "./cards.js";
import { PlayPanel } from "./panel.js";
import styles from "./play.css?inline";

const defaults = { seats: "person,perfect,random,middle", ...PARTY_DEFAULTS, hints: "off" };
export type PlayContext = Context<typeof defaults>;

export const play = defineView({
  defaults,
  styles: partyStyles + styles,

  create(context) {
    const text = playText[context.lang];
    const preview = new Board(partyText[context.lang]);
    const setup = setupControls(context, {
      kinds: text.kinds,
      placeholders: (seats) => seatCards(context, seats, "").map((card) => card.name),
      // Newcomers are bots of each habit in turn.
      resize: (seats, count) =>
        Array.from(
          { length: count },
          (_, seat) => seats[seat] ?? SEAT_KINDS[1 + ((seat + 3) % 4)] ?? "",
        ),
      change: (seats, seat, kind) => seats.with(seat, kind),
    });
    const session: Session = new Session(context, {
      view: "play",
      seats: () => readSeats(context.options.seats),
      preview(seats, course) {
        preview.show(course, seatCards(context, seats));
        fill(rule, text.rule(course.rules.goal));
        setup.update(course.rules);
      },
      render: (shown) => panel.render(shown),
      focus: (byKeyboard) => panel.focusTarget(byKeyboard),
    });
    const panel = new PlayPanel(context, session);
    const rule = h("p", { class: "note centred" });
    const lobby = h(
      "div",
      { class: "lobby stack" },
      preview.element,
      rule,
      button(text.start, () => session.start(), { class: "primary start" }),
      session.resume,
      h(
        "details",
        {},
        h("summary", {}, text.setup),
        h("div", {}, setup.players, setup.seats, setup.rules, setup.range),
      ),
      session.setup.element,
    );
    fill(context.root, session.loading.element, session.element, lobby);

    return {
      update() {
        panel.stopBots();
        setup.update();
        session.update();
      },
    };
  },
});
