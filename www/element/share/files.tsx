/** The picture of a plot or a view, its data, and the buttons that save them. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { paletteAt, plainPalette, type Theme } from "../../base/palette.js";
import { bytesOf, toPng } from "../../base/png.js";
import { save } from "../../base/save.js";
import { type Table, toCsv, toJson } from "../../base/table.js";
import { type Shown, useHost } from "../../kit/host.js";
import { drawPicture, PICTURE_WIDTHS, type Picture } from "../../plot/picture.js";
import { NARROW } from "../../plot/plot.js";
import { isFailure } from "../../solver/protocol.js";
import { Disclosure, Toggle } from "../../ui/choices.js";
import { DataTable } from "../../ui/table.js";
import { useText } from "../../ui/text.js";
import { stylesOf } from "../styles.js";
import { findTarget } from "../target.js";
import { snapshot } from "./capture.js";

const ROWS_SHOWN = 200;
const TYPES = { png: "image/png", svg: "image/svg+xml", csv: "text/csv", json: "application/json" };

type Format = keyof typeof TYPES;

interface Made {
  /** There is none while a lone figure waits for its data. */
  drawn: Picture | undefined;
  /** A data URL, unless the host's policy forbids those. */
  png: string | undefined;
  /** The plot that was drawn. The files all come from this one, so they cannot disagree. */
  of: Shown | undefined;
}

export function fileName(stem: string, format: Format): string {
  return `number-bomb-${stem}.${format}`;
}

/** The picture of `shown`, or of the whole view in `frame` if there is no plot, and its settings. */
export function usePicture(shown: Shown | undefined, frame: HTMLElement, theme: Theme) {
  const host = useHost();
  const [phone, setPhone] = useState(frame.offsetWidth < NARROW);
  const [cursor, setCursor] = useState(true);
  const [made, setMade] = useState<Made>();
  const draw = async (signal: AbortSignal) => {
    if (!shown)
      return snapshot(frame, stylesOf(findTarget((name) => host.state()[name])).join(""), theme);
    const { plot, subject, stage, title, caption } = shown;
    const asShown = theme === host.theme;
    const palette = asShown ? paletteAt(stage) : plainPalette(theme);
    return drawPicture(plot, asShown ? subject : await shown.repaint(palette, signal), {
      width: phone ? PICTURE_WIDTHS.phone : PICTURE_WIDTHS.wide,
      palette,
      font: getComputedStyle(stage).fontFamily,
      lang: host.lang,
      ...{ title, caption, cursor },
    });
  };
  useLayoutEffect(() => {
    const wanted = new AbortController();
    // Preact cannot render a picture to text in the middle of rendering the dialog.
    queueMicrotask(async () => {
      const drawn = await draw(wanted.signal).catch((error) => {
        if (!wanted.signal.aborted && !isFailure(error)) throw error;
        return undefined;
      });
      const png = drawn && (await toPng(drawn).catch(() => undefined));
      if (!wanted.signal.aborted) setMade({ drawn, png, of: shown });
    });
    return () => wanted.abort();
  }, [shown, frame, theme, host, phone, cursor]);
  return { ...made, phone, setPhone, cursor, setCursor };
}

interface FilesProps {
  picture: ReturnType<typeof usePicture>;
  /** For the names of the files. */
  stem: string;
  title: string;
}

export function Files({ picture, stem, title }: FilesProps) {
  const { common, share } = useText();
  const { drawn, png, of: shown } = picture;
  const [failed, setFailed] = useState<Format>();
  const description = useMemo(() => shown?.plot.describe(shown.subject), [shown]);
  if (!drawn) return <p class="preview note">{share.notReady}</p>;

  const missing = failed ?? (png ? undefined : "png");
  const button = (format: Format, content: () => BlobPart) => {
    const onClick = () => {
      try {
        save(content(), fileName(stem, format), TYPES[format]);
        setFailed(undefined);
      } catch {
        setFailed(format);
      }
    };
    return (
      <button type="button" onClick={onClick}>
        {common.save(format.toUpperCase())}
      </button>
    );
  };
  return (
    <>
      {png && <img class="preview" src={png} alt={drawn.alt || title} />}
      {shown && (
        <div class="controls toggles">
          <Toggle
            name="phone"
            label={share.phoneWidth}
            value={picture.phone}
            onChange={picture.setPhone}
          />
          {shown.picked && (
            <Toggle
              name="cursor"
              label={share.withCursor}
              value={picture.cursor}
              onChange={picture.setCursor}
            />
          )}
        </div>
      )}
      <div class="saves">
        {png && button("png", () => bytesOf(png))}
        {shown && description && (
          <>
            {button("svg", () => drawn.svg)}
            {button("csv", () => toCsv(description.table()))}
            {button("json", () =>
              toJson({ title: shown.name, rules: description.rules, ...description.table() }),
            )}
          </>
        )}
      </div>
      {missing ? (
        <p class="notice error" role="alert">
          {share.saveFailed(missing.toUpperCase())}
        </p>
      ) : (
        <p class="label">{share.longPress}</p>
      )}
      {shown && description && (
        <Disclosure summary={share.data}>
          <Rows label={shown.name} table={description.table} />
        </Disclosure>
      )}
    </>
  );
}

function Rows({ label, table }: { label: string; table(): Table }) {
  const { share } = useText();
  const { columns, rows } = useMemo(table, [table]);
  return (
    <>
      <DataTable label={label} columns={columns} rows={rows.slice(0, ROWS_SHOWN)} />
      {rows.length > ROWS_SHOWN && <p class="note">{share.firstRows(ROWS_SHOWN, rows.length)}</p>}
    </>
  );
}
