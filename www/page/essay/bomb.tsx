/** The first essay: why the number bomb repeats. */

import { h } from "preact";
import { followFont } from "../../element/font.js";
import type { Readings } from "../../locales/story.js";
import { Checker } from "../../views/proof/checker.js";
import { usePageText } from "../text.js";
import { EXHIBITS } from "./exhibits.js";
import { type AnyReadings, type EssayPlan, type PartProps, telling } from "./parts.js";

const ROUND = { view: "play", seats: "person,perfect,perfect", high: "20", setup: "off" };

function Round({ look }: PartProps) {
  const { needsScript } = usePageText();
  return (
    <div class="round">
      {globalThis.customElements ? (
        h("number-bomb" as string, { ...ROUND, ...look })
      ) : (
        <p>{needsScript}</p>
      )}
    </div>
  );
}

function PeriodChecker({ readings }: { readings: AnyReadings }) {
  return (
    <div ref={followFont} class="frame">
      <Checker period={readings.opening as Readings["opening"]} />
    </div>
  );
}

export const bomb: EssayPlan = {
  name: "bomb",
  tell: telling(import.meta.glob("../../locales/*/essay.ts", { eager: true, import: "essay" })),
  exhibits: EXHIBITS,
  inserts: { round: { Body: Round }, checker: { Body: PeriodChecker } },
};
