import { useLayoutEffect, useState } from "preact/hooks";
import type { Theme } from "../base/palette.js";
import { findChoice } from "../kit/options.js";

const DARK = "(prefers-color-scheme: dark)";

/** The theme that an option fixes, if it names one. */
export function readTheme(option: string | null | undefined): Theme | undefined {
  return findChoice(option ?? "", ["light", "dark"]);
}

/** `light` and `dark` are kept. Anything else follows the system, live. */
export function useTheme(option: string | null | undefined): Theme {
  const [dark, setDark] = useState(() => matchMedia(DARK).matches);
  useLayoutEffect(() => {
    const system = matchMedia(DARK);
    const follow = () => setDark(system.matches);
    system.addEventListener("change", follow);
    return () => system.removeEventListener("change", follow);
  }, []);
  return readTheme(option) ?? (dark ? "dark" : "light");
}
