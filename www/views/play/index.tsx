/** Play a game against bots, or pass the phone around. */

import { defineView } from "../../kit/view.js";
import partyStyles from "../party/party.css?inline";
import { Room } from "../party/room.js";
import { useSession } from "../party/session.js";
import { Game } from "./game.js";
import { Lobby } from "./lobby.js";
import { PLAY_DEFAULTS } from "./options.js";
import styles from "./play.css?inline";

export const play = defineView({
  defaults: PLAY_DEFAULTS,
  styles: partyStyles + styles,
  Body(bound) {
    const session = useSession("play", bound);
    const props = { ...bound, session };
    return (
      <Room session={session}>
        {session.shown ? <Game {...props} {...session.shown} /> : <Lobby {...props} />}
      </Room>
    );
  },
});
