import { useText } from "../../ui/text.js";

/** The `quiet` one is an icon, for the corner of a figure. */
export function ShareButton({ quiet }: { quiet?: boolean }) {
  const { common } = useText();
  if (!quiet) {
    return (
      <button type="button" aria-haspopup="dialog">
        {common.share}
      </button>
    );
  }
  return (
    <button
      type="button"
      class="quiet"
      aria-haspopup="dialog"
      aria-label={common.shareFigure}
      title={common.shareFigure}
    >
      <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
        <path d="M10 13V3M6.5 6 10 2.5 13.5 6M6 9H4v8h12V9h-2" />
      </svg>
    </button>
  );
}
