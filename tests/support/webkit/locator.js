// Playwright's locators, as far as the specs of the element use them. One with no steps is the page.

import { expect } from "@playwright/test";

/** WebDriver's codes for the keys that have no character. */
const KEYS = {
  Enter: "\ue007",
  Space: " ",
  ArrowRight: "\ue014",
};
const ROLES = { button: "button", link: "a[href]" };

/** Runs in the page, and follows the steps through shadow roots. */
function find(steps) {
  const below = (root) =>
    [root.shadowRoot, root]
      .flatMap((parent) => [...(parent?.children ?? [])])
      .flatMap((child) => [child, ...below(child)]);
  const nameOf = (node) =>
    node.getAttribute("aria-label") ?? node.labels?.[0]?.textContent ?? node.textContent;
  let found = [document];
  for (const { css, name, index } of steps) {
    if (css) found = [...new Set(found.flatMap(below))].filter((node) => node.matches(css));
    if (name) found = found.filter((node) => new RegExp(name, "i").test(nameOf(node).trim()));
    if (index !== undefined) found = found.slice(index, index + 1);
  }
  return found;
}

export class Locator {
  constructor(session, steps = [], frame = undefined) {
    Object.assign(this, { session, steps, frame });
  }
  toString = () => JSON.stringify(this.steps);
  #then = (step) => new Locator(this.session, [...this.steps, step], this.frame);

  // Each part is a step of its own, so that it crosses into a shadow root.
  locator = (css) =>
    css.split(/(?<![>,]) (?!>)/).reduce((found, css) => found.#then({ css }), this);
  frameLocator = (css) => new Locator(this.session, [], this.locator(css));
  nth = (index) => this.#then({ index });
  first = () => this.nth(0);
  filter = ({ hasText }) => this.#then({ name: hasText.source });
  getByRole = (role, { name } = {}) => this.#then({ css: ROLES[role] ?? `[role=${role}]`, name });
  getByLabel = (name, { exact } = {}) =>
    this.#then({ css: "input, button[aria-label]", name: exact ? `^${name}$` : name });
  all = async () => (await this.evaluateEach(() => 0)).map((_, index) => this.nth(index));

  /** The value of `expression`, in which `found` is the elements. */
  async #run(expression, argument) {
    const frame = this.frame ? await this.frame.evaluate((node) => node) : null;
    await this.session.send("frame", { id: frame });
    const script = `const found = (${find})(arguments[0]), argument = arguments[1]; return ${expression}`;
    return this.session.send("execute/sync", { script, args: [this.steps, argument ?? null] });
  }
  evaluateEach = (read, argument) =>
    this.#run(`found.map((node) => (${read})(node, argument))`, argument);
  async evaluate(read, argument) {
    if (this.steps.length === 0) return this.#run(`(${read})(argument)`, argument);
    await expect.poll(() => this.#run("found.length"), String(this)).toBe(1);
    return this.#run(`(${read})(found[0], argument)`, argument);
  }

  getAttribute = (name) => this.evaluate((node, name) => node.getAttribute(name), name);
  boundingBox = () => this.evaluate((node) => node.getBoundingClientRect().toJSON());
  scrollIntoViewIfNeeded = () => this.evaluate((node) => node.scrollIntoViewIfNeeded());
  focus = () => this.evaluate((node) => node.focus());

  async click() {
    await this.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.boundingBox();
    await this.session.click(x + width / 2, y + height / 2);
  }
  async press(key) {
    await this.focus();
    await this.session.type([KEYS[key] ?? key]);
  }
  async pressSequentially(text) {
    await this.focus();
    await this.session.type([...text]);
  }
  async fill(text) {
    // A frame from another origin may not take the focus by script.
    await this.click();
    await this.evaluate((field, text) => {
      field.select();
      document.execCommand(text ? "insertText" : "delete", false, text);
    }, text);
  }
}
