/** The published three-player claims, each beside the value computed here. */

import { signed } from "../../base/format.js";
import { published } from "../../base/published.js";
import { patternNames, type Survey } from "../../figures/scene.js";
import type { Text } from "../../locales/index.js";
import { Agreement } from "../../ui/agreement.js";
import { Disclosure } from "../../ui/choices.js";
import { useText } from "../../ui/text.js";

type Claim = [claim: string, published: unknown, computed: unknown];

function compare(survey: Survey, { claims, yes, no }: Text["proof"]): Claim[] {
  const theirs = published.threePlayers;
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
  return [
    [claims.period, theirs.period, period],
    [claims.from(period, start), theirs.repeatsFrom, start + period],
    [
      claims.patterns,
      patterns(Object.entries(theirs.patterns)),
      patterns(cycle?.patterns.map(({ extra }, index) => [names[index], extra]) ?? []),
    ],
    [claims.cycle, theirs.cycle.join(" "), cycle?.positions.map((at) => names[at]).join(" ")],
    [claims.neverWorse, yes, cycle?.moverNeverWorse ? yes : no],
    [claims.gap, theirs.largestGap, cycle?.largestGap],
    [claims.call, theirs.usualCall, usual.call],
    [claims.left, theirs.countsLeftByUsualCall.join(", "), usual.left.join(", ")],
    [claims.arrows, arrows(Object.entries(theirs.afterUsualCall)), arrows(steps)],
    [claims.exceptionCount, theirs.exceptions.length, usual.exceptions.length],
    [claims.exceptions, theirs.exceptions.join(" "), usual.exceptions.join(" ")],
  ];
}

/** One line that opens. `survey` is of the rules that the claims were published for. */
export function Claims({ survey }: { survey: Survey }) {
  const words = useText().proof;
  const claims = compare(survey, words);
  const agreeing = claims.filter(([, theirs, ours]) => theirs === ours);
  return (
    <Disclosure summary={words.claimsTitle(agreeing.length, claims.length)}>
      <p class="note">{words.credit(published.author, published.title)}</p>
      <table class="claims">
        <thead>
          <tr>
            {[words.claim, words.published, words.recomputed].map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {claims.map(([claim, theirs, ours]) => (
            <tr>
              <td>
                <Agreement agrees={theirs === ours} /> {claim}
              </td>
              <td>{String(theirs)}</td>
              <td>{String(ours)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Disclosure>
  );
}
