/** Why one call is nearly always right, and the sizes where it is not. */

import { button } from "../../ui/controls.js";
import { type Child, h, refill, rich } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import { seatBars } from "../../ui/seats.js";
import { patternToken } from "./patterns.js";
import { chosenPattern, type Scene, seatList } from "./scene.js";

/** Where the exceptions never end. */
const EXCEPTIONS_LISTED = 40;
const CALLS_LISTED = 6;

export function usualPart() {
  const element = h("div", { class: "part stack", hidden: true });

  function show(scene: Scene): void {
    const { text, survey } = scene;
    const { call, exceptions, orbits } = survey.usual;
    const last = survey.counts.length - 1;
    const claim = orbits
      ? text.alwaysBest(call, exceptions.length, exceptions.at(-1) ?? 0)
      : text.oftenBest(call, last - call - exceptions.length, last);
    element.hidden = false;
    refill(
      element,
      h("div", {}, h("p", { class: "title" }, text.whyTitle(call)), h("p", {}, rich(claim))),
      h("div", { class: "columns" }, leftovers(scene), arrows(scene)),
      h("div", { class: "stack tight" }, exceptionList(scene), comparison(scene)),
    );
  }

  return { element, show };
}

function leftovers({ context, text, survey }: Scene): Child {
  const { call, left } = survey.usual;
  if (call === 1) return null;
  const bars = left.map((count, turn) => {
    const seat = (turn + 1) % left.length;
    const name = seat === 0 ? text.caller : context.text.seat(seat);
    return {
      seat,
      name,
      chance: count,
      value: `${int(count)} / ${int(call - 1)}`,
      current: seat === 0,
    };
  });
  const caption = text.leftCaption(call, left.at(-1) ?? 0);
  return h("div", { class: "stack tight" }, h("p", { class: "note" }, caption), seatBars(bars));
}

function arrows(scene: Scene): Child {
  const { call, orbits } = scene.survey.usual;
  if (!orbits) return null;
  const current = chosenPattern(scene);
  const loop = (orbit: number[]) =>
    [...orbit, ...orbit.slice(0, 1)].map((pattern, step) => [
      step > 0 && h("span", { class: "muted" }, "→"),
      h(
        "span",
        { "aria-current": pattern === current && step < orbit.length && "true" },
        patternToken(scene, pattern),
      ),
    ]);
  return h(
    "div",
    { class: "stack tight" },
    h("p", { class: "note" }, scene.text.arrowsCaption(call)),
    orbits.map((orbit) => h("p", { class: "orbit" }, loop(orbit))),
  );
}

function exceptionList({ text, survey, chosen, choose }: Scene): Child {
  const { exceptions } = survey.usual;
  if (exceptions.length === 0) return null;
  const listed = survey.usual.orbits ? exceptions : exceptions.slice(0, EXCEPTIONS_LISTED);
  const item = (n: number) =>
    h(
      "li",
      {},
      button(int(n), () => choose(n), { "aria-pressed": String(n === chosen?.n) }),
    );
  return [
    h("p", { class: "note" }, text.exceptionsCaption(listed.length, survey.usual.orbits !== null)),
    h("ul", { class: "chips exceptions" }, listed.map(item)),
  ];
}

/** The usual call beside the best ones, at the chosen size. */
function comparison(scene: Scene): Child {
  const { context, text, survey, chosen } = scene;
  if (!chosen) return null;
  const { list } = context.text;
  const calls =
    list(chosen.calls.slice(0, CALLS_LISTED).map(int)) +
    (chosen.callCount > CALLS_LISTED ? " …" : "");
  const best = seatList(scene, chosen.counts.map(int));
  const after = chosen.after && seatList(scene, chosen.after.map(int));
  const { call } = survey.usual;
  return h(
    "p",
    { class: "card comparison" },
    rich(text.bestAt(int(chosen.n), calls, best)),
    after &&
      rich(
        String(chosen.after) === String(chosen.counts)
          ? text.usualIsBest(call)
          : text.usualIsNot(call, after, chosen.after?.[0] === chosen.counts[0]),
      ),
  );
}
