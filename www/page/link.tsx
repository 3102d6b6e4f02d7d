import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { State } from "../base/state.js";
import { isPlainClick } from "../kit/link.js";
import { type PageHistory, query } from "./history.js";

export type Navigator = Pick<
  PageHistory,
  "state" | "kept" | "visit" | "configure" | "keep" | "record"
>;

const stay = () => {};

/** The default goes nowhere, and serves the build, which writes the essay into the HTML. */
export const NavigatorContext = createContext<Navigator>({
  state: { screen: {}, settings: {} },
  kept: {},
  visit: stay,
  configure: stay,
  keep: stay,
  record: stay,
});

export function useNavigator(): Navigator {
  return useContext(NavigatorContext);
}

interface LinkProps {
  /** A view or a figure with its options, or nothing for the essay. */
  to: State;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A link to another screen of the page. */
export function Link({ to, current, ...rest }: LinkProps) {
  const navigator = useNavigator();
  const follow = (event: MouseEvent) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    navigator.visit(to);
  };
  const href = `?${query({ ...to, ...navigator.state.settings })}`;
  return <a href={href} aria-current={current ? "page" : undefined} onClick={follow} {...rest} />;
}
