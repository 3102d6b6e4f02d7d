/** Where a host types the hidden number, out of the players' sight. */

import { TaskNotice } from "../../kit/notice.js";
import { Field } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { spanText } from "../party/board.js";
import { DraftInput } from "../party/keypad.js";
import type { SavedGame } from "../party/saved.js";
import type { PlayProps } from "./options.js";

export function Secret({ session, dealer, round }: PlayProps & { round: SavedGame }) {
  const { party, play } = useText();
  const hide = () => dealer.hide(session.drafts.secret ?? "");
  return (
    <div class="lobby stack">
      <p class="lead">{play.secretIntro}</p>
      <Field label={play.secret(spanText(round))}>
        <DraftInput
          name="secret"
          class="secret"
          placeholder=""
          draft={session.drafts.secret}
          onDraft={(secret) => session.draft({ secret })}
          onEnter={hide}
        />
      </Field>
      <TaskNotice task={session.moving} labels={{ secret: play.secretName }} />
      <div class="call-row">
        <button type="button" class="primary" onClick={hide}>
          {play.hide}
        </button>
        <button type="button" onClick={dealer.cancel}>
          {play.cancel}
        </button>
      </div>
      <p class="note">{round.weights ? party.weighted : play.evenDraw}</p>
    </div>
  );
}
