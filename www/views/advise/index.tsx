/** Advice for a game at a real table, where the page does not know the hidden number. */

import { defineView } from "../../kit/view.js";
import boardStyles from "../party/board.css?inline";
import keypadStyles from "../party/keypad.css?inline";
import partyStyles from "../party/party.css?inline";
import { Room } from "../party/room.js";
import { useSession } from "../party/session.js";
import styles from "./advise.css?inline";
import { Game } from "./game.js";
import { Lobby } from "./lobby.js";
import { OPTIONS } from "./options.js";

export const advise = defineView({
  options: OPTIONS,
  styles: partyStyles + boardStyles + keypadStyles + styles,
  Body(bound) {
    const session = useSession("advise", bound);
    const props = { ...bound, session };
    return (
      <Room session={session}>
        {session.shown ? <Game {...props} {...session.shown} /> : <Lobby {...props} />}
      </Room>
    );
  },
});
