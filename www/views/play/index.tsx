/** Play a night of rounds against bots, or pass the phone around. */

import { useState } from "preact/hooks";
import { defineView } from "../../kit/view.js";
import boardStyles from "../party/board.css?inline";
import keypadStyles from "../party/keypad.css?inline";
import partyStyles from "../party/party.css?inline";
import { Room } from "../party/room.js";
import { useSession } from "../party/session.js";
import bareStyles from "./bare.css?inline";
import { BareRound } from "./bare.js";
import { useDealer } from "./dealer.js";
import { Game } from "./game.js";
import { Lobby } from "./lobby.js";
import { OPTIONS } from "./options.js";
import styles from "./play.css?inline";
import { Secret } from "./secret.js";
import { TableScreen } from "./table-mode.js";

export const play = defineView({
  options: OPTIONS,
  styles: partyStyles + boardStyles + keypadStyles + styles + bareStyles,
  Body(bound) {
    const bare = !bound.options.setup;
    const session = useSession("play", bound, bare ? "round" : "play");
    const dealer = useDealer(bound, session);
    const [on, set] = useState(false);
    const props = { ...bound, session, dealer };

    function content() {
      if (dealer.waiting) return <Secret {...props} round={dealer.waiting} />;
      const { shown, loading, setup } = session;
      if (shown && bare) return <BareRound {...props} {...shown} />;
      if (shown) return <Game {...props} {...shown} screen={{ on, set }} />;
      // What keeps a bare round from starting is put right in the set-up.
      if (bare && !loading.failure && !setup.failure) return <div class="game bare" />;
      return <Lobby {...props} />;
    }
    return (
      <Room session={session}>
        {on && session.shown ? (
          <TableScreen onClose={() => set(false)}>{content()}</TableScreen>
        ) : (
          content()
        )}
      </Room>
    );
  },
});
