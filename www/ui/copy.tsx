import { useEffect, useState } from "preact/hooks";
import { useText } from "./text.js";

const CONFIRM_MS = 2000;

interface CopyProps {
  value: string;
  label?: string;
  /** Shows and selects the text, for when the clipboard is forbidden. */
  select(): void;
}

export function CopyButton({ value, label, select }: CopyProps) {
  const { common } = useText();
  const [outcome, setOutcome] = useState<"copied" | "selected">();
  useEffect(() => {
    const timer = outcome && setTimeout(setOutcome, CONFIRM_MS, undefined);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome("copied");
    } catch {
      select();
      setOutcome(document.execCommand("copy") ? "copied" : "selected");
    }
  };
  return (
    <button type="button" aria-live="polite" onClick={copy}>
      {outcome ? common[outcome] : (label ?? common.copy)}
    </button>
  );
}
