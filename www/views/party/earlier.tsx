/** The way back to the nights and games that this browser has kept. */

import { useReducer } from "preact/hooks";
import { useHost } from "../../kit/host.js";
import { Disclosure } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";
import { spanText } from "./board.js";
import { roundsBefore } from "./saved.js";
import { NAMES } from "./seats.js";
import type { PartyView, Session } from "./session.js";
import { type Shelved, shelved, unshelve } from "./shelf.js";

export function Earlier({ view, session }: { view: PartyView; session: Session }) {
  const [text, { lang, form }] = [useText(), useHost()];
  const { common, party, play } = text;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const entries = shelved(view).filter(({ options }) => options.game !== form.typed.game);
  if (entries.length === 0) return null;

  const entry = ({ options, game, time }: Shelved) => {
    const names = NAMES.read(options.names ?? "", Number).value.filter(Boolean);
    const facts = [
      new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
      spanText(game),
      view === "play" && play.round(roundsBefore(game) + 1),
    ];
    // A change of goal may be what ended this night, and must not end it again.
    const restore = () => session.restore({ ...options, goal: game.goal });
    const forget = () => {
      unshelve(view, options);
      redraw();
    };
    return (
      <li key={`${options.game} ${options.names}`}>
        <button type="button" onClick={restore}>
          <bdi>{common.list(names) || party.tableOf(game.seats.length)}</bdi>
          <span class="note">{facts.filter(Boolean).join(" · ")}</span>
        </button>
        <details>
          <summary aria-label={party.forget}>×</summary>
          <button type="button" onClick={forget}>
            {party.forget}
          </button>
        </details>
      </li>
    );
  };
  return (
    <Disclosure summary={text[view].earlier}>
      <ul class="earlier">{entries.map(entry)}</ul>
    </Disclosure>
  );
}
