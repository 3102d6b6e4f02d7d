/** Where the snippets point: the page's own address if others can reach it, and else one that is typed. */

import { useState } from "preact/hooks";
import { withStorage } from "../../base/storage.js";
import { publicHome } from "../../kit/address.js";
import { Field, type FieldProps } from "../../ui/fields.js";
import { useText } from "../../ui/text.js";
import { homeAt, parseHome } from "./snippets.js";

const KEY = "number-bomb home";
/** Asked once, for every element on the page. Storage keeps it across a reload. */
let remembered: string | undefined;

export function useHome() {
  const [typed, setTyped] = useState(
    () => remembered ?? withStorage((storage) => storage.getItem(KEY)) ?? "",
  );
  const known = publicHome();
  const home = known ? homeAt(known.href) : parseHome(typed);
  const onChange = (address: string) => {
    remembered = address;
    withStorage((storage) => storage.setItem(KEY, address));
    setTyped(address);
  };
  return { home, asks: !known, typed, wrong: !home && typed.trim() !== "", onChange };
}

export function AddressField({ typed, wrong, onChange }: Omit<ReturnType<typeof useHome>, "home">) {
  const { share } = useText();
  return (
    <div class="stack tight">
      <p class="note">{share.whyAsk}</p>
      <UrlField
        name="address"
        label={share.where}
        placeholder="example.com/bomb/"
        value={typed}
        onChange={onChange}
      />
      {wrong && (
        <p class="notice error" role="alert">
          {share.badAddress}
        </p>
      )}
    </div>
  );
}

/** It reports every key at once, so that Copy never takes a snippet that is out of date. */
export function UrlField(props: FieldProps<string> & { placeholder: string }) {
  const { label, onChange, ...input } = props;
  return (
    <Field label={label} wide>
      <input
        type="text"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}
