/** The snippets, each in a box with its Copy button. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Disclosure } from "../../ui/choices.js";
import { CopyButton } from "../../ui/copy.js";
import { Field } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { UrlField } from "./home.js";
import type { Snippets } from "./snippets.js";

export function Snippet({ kind, value }: { kind: keyof Snippets | "value"; value: string }) {
  const { share } = useText();
  const box = useRef<HTMLTextAreaElement>(null);
  const select = () => box.current?.select();
  // The script is two tags, and a reader who saw only the first would take it for all.
  useLayoutEffect(() => {
    const area = box.current;
    if (!["script", "value"].includes(kind) || !area) return;
    const fit = () => {
      area.style.height = "";
      area.style.height = `${area.scrollHeight + 2 * area.clientTop}px`;
    };
    // The dialog opens after this, and has no size until then.
    const frame = requestAnimationFrame(fit);
    fit();
    return () => cancelAnimationFrame(frame);
  }, [kind, value]);
  return (
    <div class={value.includes("data:image") ? "snippet long" : "snippet"}>
      <Field label={share.kinds[kind]} wide>
        <textarea ref={box} name={kind} value={value} readOnly onFocus={select} />
      </Field>
      <CopyButton value={value} select={select} />
    </div>
  );
}

interface PictureSnippetsProps {
  made: Snippets;
  /** The address that the saved picture was uploaded to, and what stands in until it is typed. */
  value: string;
  placeholder: string;
  onChange(value: string): void;
}

export function PictureSnippets({ made, ...address }: PictureSnippetsProps) {
  const { share } = useText();
  return (
    <Disclosure summary={share.pictureTitle}>
      <p class="note">{share.pictureHelp}</p>
      <UrlField name="picture" label={share.pictureAddress} {...address} />
      <Snippet kind="html" value={made.html} />
      <Snippet kind="markdown" value={made.markdown} />
    </Disclosure>
  );
}
