/** The pocket rule as a card, to keep on a phone. */

import { useState } from "preact/hooks";
import { paletteAt } from "../../base/palette.js";
import { bytesOf, toPng } from "../../base/png.js";
import { save } from "../../base/save.js";
import { POCKET_SIZES, rule } from "../../figures/rule.js";
import { useFigure } from "../../kit/figure.js";
import { PlotFrame } from "../../kit/frame.js";
import { useHost } from "../../kit/host.js";
import { TaskNotice } from "../../kit/notice.js";
import { drawPicture, PICTURE_WIDTHS } from "../../plot/picture.js";
import type { Course } from "../../solver/operations/habits.js";
import { useRoster } from "../../ui/roster.js";
import { useText } from "../../ui/text.js";

/** The rule for the nearest table that has one. The card says which table that is. */
export function PocketRule({ table, habit }: { table: Course | undefined; habit: string }) {
  const [bar, setBar] = useState<number>();
  const options = {
    players: table?.rules.players ?? 0,
    n: Math.min(table?.opening.size ?? 0, POCKET_SIZES),
    friends: habit === "middle" ? habit : "random",
    bar,
  } as const;
  const task = useFigure(rule, options, table !== undefined);
  return (
    <PlotFrame
      plot={rule}
      data={task.data}
      options={options}
      set={({ bar }) => setBar(Number(bar))}
      overlay={<TaskNotice task={task} />}
    >
      <SaveCard />
    </PlotFrame>
  );
}

function SaveCard() {
  const [{ advise, share }, host] = [useText(), useHost()];
  const card = useRoster(host.shown).find(({ plot }) => plot.name === rule.name);
  const [failed, setFailed] = useState(false);
  async function saveCard() {
    if (!card) return;
    const { plot, subject, stage, title, caption } = card;
    const picture = drawPicture(plot, subject, {
      width: PICTURE_WIDTHS.phone,
      palette: paletteAt(stage),
      font: getComputedStyle(stage).fontFamily,
      lang: host.lang,
      ...{ title, caption, cursor: false },
    });
    save(bytesOf(await toPng(picture)), "number-bomb-rule.png", "image/png");
    setFailed(false);
  }
  return (
    <>
      <button
        type="button"
        aria-disabled={!card}
        onClick={() => saveCard().catch(() => setFailed(true))}
      >
        {advise.saveCard}
      </button>
      {failed && (
        <p class="notice error" role="alert">
          {share.saveFailed("PNG")}
        </p>
      )}
    </>
  );
}
