import { int } from "../../base/format.js";
import type { Period } from "../../solver/types.js";

export const proof = {
  recurrenceTitle: "1. The recurrence",
  recurrence:
    "Let $k$ people play on $n$ numbers, and let $c_t(n)$ count the hidden numbers that seat $t$ ends up calling. A call leaves $i$ numbers on one side and $j=n−1−i$ on the other. On both sides the next seat starts and the caller comes last, so for seat 1, and for each later seat $t$:",
  offsets:
    "The mover picks the split that is best for itself, and the tie rule does the rest. Taking away the fair share gives the **offsets** $a_t(n)=kc_t(n)−n$. They obey a recurrence of the same form, with constants that do not depend on $n$. Write $a(n)$ for the whole row.",
  argumentTitle: "2. A long enough repeat never ends",
  lemma: "If $a(n+p)=a(n)$ for every $n$ from $s$ to $2s+p$, then it holds for every $n≥s$.",
  argument: [
    "Take $n>2s+p$, and suppose the equality holds from $s$ to $n−1$. In any split of $n+p$, the larger part is at least $s+p$. Shrink it by $p$: its row stays the same, and we have a split of $n$.",
    "In any split of $n$, the larger part is at least $s$. Grow it by $p$: again its row stays the same, and we have a split of $n+p$. So the two sizes choose among the same rows, and make the same choice. ∎",
  ],
  underRule: {
    lowest:
      "The argument holds under this rule too. The lowest best call leaves the smaller part below it, and the shift changes only the larger part, so both sizes make the same call.",
    random:
      "Under this rule it also matters how often each row is on offer. But each step of $p$ adds the same $p$ splits, and the check shows that adding them once leaves the average as it was. So adding them again does too.",
  },
  checkTitle: "3. The check, run in your browser",
  proved: ({ start, period }: Period, last: number) =>
    `The solver searched its own rows for the smallest $s$ and $p$, and found $s=${int(start)}$ and $p=${period}$. The comparison needs the rows up to ${int(last)}, and every pair is equal. **The period ${period} is proved** for all $n≥${int(start)}$.`,
  unproved: (searched: number) =>
    `There is **no period up to ${int(searched)}**: no repeat in those rows is long enough for the argument. One could still begin later.`,
  rangeTitle: "Each row against the one a period later",
  rangeAxis: (period: number) => `Does a(n) equal a(n + ${period})?`,
  equal: "Equal",
  different: "Different",
  checkerTitle: "Check it yourself, in Python",
  checkerNotes: {
    cases: "cases[n][t]: how many of n bombs hit seat t + 1",
    split: "The caller is last in both parts.",
    choice: "Spare yourself, then hurt the next seat.",
  },
  formal: {
    title: "4. The whole proof, for a machine to check",
    claim: ({ start, period }: Period, call: number, last: number) =>
      `For these rules the argument and the check are also written in Lean, a language in which a computer verifies every step of a proof. The theorem says that $a(n+${period})=a(n)$ for every $n≥${int(start)}$, and that ${call} is a best call for every $n>${int(last)}$. It adds that no earlier start or shorter period will do, and that ${call} is not best at ${int(last)}.`,
    reading:
      "You need only read the statement. “Perfect” is the recurrence of step 1, and “Statement”, at the end, says that it has a solution and that every solution behaves so.",
    howToCheck:
      "**Your browser has not checked this proof.** To have Lean check it, run this in a copy of the project’s source:",
    needs:
      "It needs Node, Rust and micromamba, and installs Lean, which takes about 4 GB. It fails if the proof has a gap, or assumes anything but Lean’s three standard axioms.",
  },
  claimsTitle: (agreeing: number, all: number) =>
    `${agreeing} of the ${all} published claims agree with the solver`,
  credit: (author: string, title: string) =>
    `Published by ${author} in the forum thread ${title}, for three players who avoid the hidden number and hurt the next seat.`,
  claim: "Claim",
  published: "Published",
  recomputed: "Recomputed",
  agrees: "Agrees",
  differs: "Differs",
  yes: "Yes",
  no: "No",
  claims: {
    period: "The period",
    from: (period: number, start: number) =>
      `Row n equals row n − ${period} from this n on (so the first periodic row is ${start})`,
    patterns: "The patterns, as each seat’s count minus ⌊n/3⌋",
    cycle: "Their order, from a multiple of the period",
    neverWorse: "No seat is ever better off than seat 1 in them",
    gap: "The largest gap between two seats’ counts in them",
    call: "The call that is nearly always best",
    left: "The counts in the numbers it cuts off",
    arrows: "What it does to each pattern",
    exceptionCount: "How many larger sizes are exceptions",
    exceptions: "Those sizes",
  },
};
