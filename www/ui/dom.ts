/** Builds elements. Strings become text nodes, so nothing a reader types is ever parsed as HTML. */

export type Child = Node | string | number | false | null | undefined | readonly Child[];

/**
 * Attributes by name; `false` and `undefined` leave one out. `onclick` and the like add listeners.
 * `style` is set property by property, which a strict `style-src` allows.
 */
export type Attributes = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
} & { style?: Record<string, string>; [name: string]: unknown };

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function mathml(
  tag: string,
  attributes: Attributes = {},
  ...children: Child[]
): MathMLElement {
  const element = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  return build(element, attributes, children);
}

/** Replaces what `parent` holds. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...flatten(children));
}

/** Like `fill`, but a button that had the focus passes it to the one that takes its place. */
export function refill(parent: Element, ...children: Child[]): void {
  const buttons = () => [...parent.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  fill(parent, children);
  buttons()[focused]?.focus({ preventScroll: true });
}

/** Resolves once what has been built so far is on screen. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Text from a catalogue, with `**strong**` parts. Not for anything that holds a reader's text. */
export function rich(text: string): Child {
  return text.split("**").map((part, index) => (index % 2 ? h("strong", {}, part) : part));
}

function build<E extends Element & ElementCSSInlineStyle>(
  element: E,
  { style = {}, ...attributes }: Attributes,
  children: Child[],
): E {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...flatten(children));
  return element;
}

function flatten(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (child === false || child === null || child === undefined) return [];
    if (child instanceof Node) return [child];
    return typeof child === "object" ? flatten(child) : [String(child)];
  });
}
