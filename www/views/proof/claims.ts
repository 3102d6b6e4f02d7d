/** The thread's three-player claims, each beside the value computed here. */

import type { Context } from "../../element/view.js";
import { proofText } from "../../messages/proof.js";
import type { Survey } from "../../solver/operations/survey.js";
import { type Child, h } from "../../ui/dom.js";
import { signed } from "../../ui/format.js";
import { agreement, patternNames, thread } from "../thread.js";

export function claimsTable(context: Context, survey: Survey): Child {
  const text = proofText[context.lang];
  const published = thread.threePlayers;
  const { cycle, usual } = survey;
  const { start = 0, period = 0 } = survey.status.period ?? {};
  const names = patternNames(survey);
  const patterns = (entries: [string | undefined, number[]][]) =>
    entries
      .map(([name, extra]) => `${name} (${extra.map((value) => signed(value)).join(", ")})`)
      .join("\n");
  const arrows = (pairs: (string | undefined)[][]) =>
    pairs
      .map((pair) => pair.join("→"))
      .sort()
      .join(" ");
  const steps = (usual.orbits ?? []).flatMap((orbit) =>
    orbit.map((pattern, index) => [names[pattern], names[orbit[(index + 1) % orbit.length] ?? -1]]),
  );

  const claims: [claim: string, published: unknown, computed: unknown][] = [
    [text.claims.period, published.period, period],
    [text.claims.from(period, start), published.repeatsFrom, start + period],
    [
      text.claims.patterns,
      patterns(Object.entries(published.patterns)),
      patterns(cycle?.patterns.map(({ extra }, index) => [names[index], extra]) ?? []),
    ],
    [
      text.claims.cycle,
      published.cycle.join(" "),
      cycle?.positions.map((index) => names[index]).join(" "),
    ],
    [text.claims.neverWorse, text.yes, cycle?.moverNeverWorse ? text.yes : text.no],
    [text.claims.gap, published.largestGap, cycle?.largestGap],
    [text.claims.call, published.usualCall, usual.call],
    [text.claims.left, published.countsLeftByUsualCall.join(", "), usual.left.join(", ")],
    [text.claims.arrows, arrows(Object.entries(published.afterUsualCall)), arrows(steps)],
    [text.claims.exceptionCount, published.exceptions.length, usual.exceptions.length],
    [text.claims.exceptions, published.exceptions.join(" "), usual.exceptions.join(" ")],
  ];
  const heads = [text.claim, text.published, text.recomputed].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const rows = claims.map(([claim, theirs, ours]) =>
    h(
      "tr",
      {},
      h("td", {}, agreement(text, theirs === ours), " ", claim),
      h("td", {}, String(theirs)),
      h("td", {}, String(ours)),
    ),
  );
  return h("table", { class: "claims" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
