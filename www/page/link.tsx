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

/** The default goes nowhere, and serves the build, which writes the essays into the HTML. */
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
  /** A view or a figure with its options, an essay, or nothing for the first essay. */
  to: State;
  /** The id of a place on that screen. With no script it alone chooses between the essays. */
  anchor?: string | undefined;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

/** A link to another screen of the page. */
export function Link({ to, anchor = to.essay, current, ...rest }: LinkProps) {
  const navigator = useNavigator();
  const follow = (event: MouseEvent) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    navigator.visit(to, anchor);
  };
  const href = `?${query({ ...to, ...navigator.state.settings })}${anchor ? `#${anchor}` : ""}`;
  return <a href={href} aria-current={current ? "page" : undefined} onClick={follow} {...rest} />;
}
