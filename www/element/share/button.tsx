import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { useDoubleTapGuard } from "../../ui/double-tap.js";
import { useText } from "../../ui/text.js";
import { ShareDialog } from "./dialog.js";
import { useDraft } from "./draft.js";

/** Shares what its `Host` shows. The `quiet` one is an icon, for the corner of a figure. */
export function ShareButton({ quiet, place }: { quiet?: boolean; place?: string }) {
  const { common } = useText();
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const label = quiet ? common.shareFigure : undefined;
  const guard = useDoubleTapGuard();
  const drafting = useDraft(place);
  return (
    <>
      <button
        type="button"
        class={quiet ? "quiet" : undefined}
        aria-haspopup="dialog"
        aria-label={label}
        title={label}
        onClickCapture={guard}
        onClick={({ currentTarget: button }) =>
          setFrame(button.closest<HTMLElement>(".frame") ?? button.closest("figure"))
        }
      >
        {quiet ? (
          <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
            <path d="M10 13V3M6.5 6 10 2.5 13.5 6M6 9H4v8h12V9h-2" />
          </svg>
        ) : (
          common.share
        )}
      </button>
      {/* The button may sit in a figure's handle, whose styles are not for the dialog. */}
      {frame &&
        createPortal(
          <ShareDialog {...{ frame, guard }} {...drafting} onClose={() => setFrame(null)} />,
          frame,
        )}
    </>
  );
}
