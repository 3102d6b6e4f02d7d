import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useRef } from "preact/hooks";
import type { State } from "../../../base/state.js";
import { spelledOut, useForm, withDefaults } from "../../../kit/form.js";
import { HostProvider, useHost } from "../../../kit/host.js";
import type { Target } from "../../target.js";

interface ScopeProps {
  target: Target;
  /** The text of its options. The others have their defaults. */
  given: State;
  write?(patch: State): void;
  children: ComponentChildren;
}

/** Gives what is inside options of its own, which leave those of the shared element alone. */
export function Scope({ target, given, write, children }: ScopeProps) {
  const { lang, theme } = useHost();
  const latest = useRef(write);
  latest.current = write;
  const typed = withDefaults(target.options, (name) => given[name]);
  const form = useForm(
    target.options,
    typed,
    useCallback((patch: State) => latest.current?.(patch), []),
    false,
  );
  const host = useMemo(() => {
    const state = () => ({ [target.kind]: target.name, ...spelledOut(target.options, form.typed) });
    return { lang, theme, form, state, asked: () => true };
  }, [lang, theme, form]);
  return <HostProvider host={host}>{children}</HostProvider>;
}
