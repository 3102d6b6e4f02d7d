/** A text area that takes a paste of any length without freezing the page. */

import { useRef } from "preact/hooks";
import { int } from "../../base/format.js";
import { Field } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";

/** A browser takes seconds to lay out megabytes in a text area, so longer text stays out of it. */
const LONGEST_SHOWN = 20_000;
const PREVIEW = 400;

interface PasteProps {
  value: string;
  placeholder: string | undefined;
  onChange(value: string): void;
}

export function PasteBox({ value, placeholder, onChange }: PasteProps) {
  const { stones } = useText();
  const area = useRef<HTMLTextAreaElement>(null);
  const isLong = value.length > LONGEST_SHOWN;

  /** Takes over an insertion that is too long to show, or that replaces text of that length. */
  function insert(event: Event, added: string | null | undefined): void {
    if (!added || !area.current || (added.length <= LONGEST_SHOWN && !isLong)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = area.current;
    onChange(isLong ? added : value.slice(0, selectionStart) + added + value.slice(selectionEnd));
  }

  function clear(): void {
    onChange("");
    area.current?.focus();
  }

  return (
    <>
      <Field label={stones.positions}>
        <textarea
          ref={area}
          name="text"
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={placeholder}
          readOnly={isLong}
          value={isLong ? `${value.slice(0, PREVIEW)}…` : value}
          onInput={(event) => onChange(event.currentTarget.value)}
          onBeforeInput={(event) => insert(event, event.data)}
          onPaste={(event) => insert(event, event.clipboardData?.getData("text/plain"))}
        />
      </Field>
      {isLong && (
        <p class="notice">
          {stones.held(int(value.length))}
          <button type="button" onClick={clear}>
            {stones.clear}
          </button>
        </p>
      )}
    </>
  );
}
