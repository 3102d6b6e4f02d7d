/** A view's requests to the solver, with their progress bar, cancel button and error message. */

import type { Context } from "../element/view.js";
import { describeFailure } from "../messages/errors.js";
import { homeLink } from "../share/address.js";
import {
  type Input,
  type Operation,
  type Output,
  type ProgressOf,
  request,
} from "../solver/client.js";
import { CRASHED, type Failure, isFailure, NO_WASM, type Progress } from "../solver/protocol.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";

/** Asks the solver, as part of a task. It throws if the task has been replaced or cancelled. */
export type Ask = <Name extends Operation>(
  name: Name,
  input: Input<Name>,
  onProgress?: (progress: ProgressOf<Name>) => void,
) => Promise<Output<Name>>;

/** Quicker work finishes without flashing a progress bar. */
const QUIET_MS = 250;
/** Work that no reader asked for pauses after this long, and offers a button instead. */
const UNASKED_MS = 1500;

export class Task {
  /** Put this where messages should appear: next to the controls that cause them. */
  readonly element = h("div", { class: "task" });
  readonly #context: Context;
  readonly #output: HTMLElement | undefined;
  #controller = new AbortController();
  #invalid: Element | null = null;

  /** `output`, if given, fades during long work, and is hidden after an error or a pause. */
  constructor(context: Context, output?: HTMLElement) {
    this.#context = context;
    this.#output = output;
    context.signal.addEventListener("abort", () => this.#controller.abort());
  }

  /**
   * Cancels the work in hand and runs `work`. Resolves to whether it ran to its end. `quiet` work,
   * which only sharpens a picture that is already there, has no progress bar and never pauses.
   */
  async run(work: (ask: Ask) => Promise<void> | void, { quiet = false } = {}): Promise<boolean> {
    this.clear();
    if (this.#context.signal.aborted) return false;
    const { signal } = this.#controller;
    const again = () => this.run(work, { quiet });
    const report = this.#reporter(again);
    this.element.setAttribute("aria-busy", "true");
    try {
      await work(async (name, input, onProgress) => {
        const result = await request(name, input, {
          signal,
          onProgress(progress) {
            onProgress?.(progress);
            if (!quiet) report(progress);
          },
        });
        signal.throwIfAborted();
        return result;
      });
      if (signal.aborted) return false;
      this.#settle(true);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      if (!isFailure(error)) console.error(error);
      this.#fail(isFailure(error) ? error : CRASHED, again);
      return false;
    }
  }

  /** Cancels the work in hand and removes any message. */
  clear(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#invalid?.removeAttribute("aria-invalid");
    this.element.removeAttribute("aria-busy");
    fill(this.element);
  }

  #settle(fresh: boolean, message?: HTMLElement): void {
    this.element.removeAttribute("aria-busy");
    fill(this.element, message);
    if (!this.#output) return;
    this.#output.classList.remove("stale");
    this.#output.hidden = !fresh;
    // A figure filled while hidden had no width. Drawing it now spares a frame without it.
    if (fresh) for (const figure of this.#context.figures) figure.fit();
  }

  #reporter(again: () => void): (progress: Progress) => void {
    const { text } = this.#context;
    const bar = h("progress", { "aria-label": text.working });
    const note = h("span", {}, text.working);
    const pause = (message: string, action: string) => {
      this.#controller.abort();
      const resume = button(action, again, { class: "primary" });
      const hadFocus = this.element.matches(":focus-within");
      this.#settle(false, h("p", { class: "notice", role: "status" }, message, resume));
      if (hadFocus) resume.focus();
    };
    const stop = button(text.stop, () => pause(text.stopped, text.resume));
    const row = h("div", { class: "progress" }, bar, note, stop);
    let started: number | undefined;
    let first: { time: number; fraction: number } | undefined;

    return ({ fraction }) => {
      const time = performance.now();
      started ??= time;
      let secondsLeft: number | undefined;
      if (fraction === undefined) bar.removeAttribute("value");
      else {
        // A fraction that falls belongs to the next request of the task.
        if (!first || fraction < bar.value) first = { time, fraction };
        bar.value = fraction;
        const rate = (fraction - first.fraction) / (time - first.time);
        if (rate > 0) secondsLeft = (1 - fraction) / rate / 1000;
      }
      note.textContent = secondsLeft === undefined ? text.working : text.timeLeft(secondsLeft);
      const nearlyDone = secondsLeft !== undefined && secondsLeft * 1000 < UNASKED_MS;
      if (!this.#context.asked && time - started > UNASKED_MS && !nearlyDone) {
        pause(text.takesLong, text.compute);
      } else if (time - started > QUIET_MS && !row.parentNode) {
        fill(this.element, row);
        this.#output?.classList.add("stale");
      }
    };
  }

  #fail(failure: Failure, again: () => void): void {
    const { text, lang, root } = this.#context;
    const name = failure.field?.replace(/\[.*/, "");
    this.#invalid = name ? root.querySelector(`[name="${CSS.escape(name)}"]`) : null;
    this.#invalid?.setAttribute("aria-invalid", "true");
    const label = this.#invalid?.closest(".field")?.querySelector(".label")?.textContent ?? name;
    const cause = describeFailure(failure, lang);
    const message = h(
      "p",
      { class: "notice error", role: "alert" },
      label ? text.labelled(label, cause) : cause,
      failure.code === CRASHED.code && button(text.retry, again),
      failure.code === NO_WASM.code &&
        h("a", { href: homeLink(this.#context.state()), target: "_blank" }, text.openPage),
    );
    this.#settle(false, message);
  }
}
