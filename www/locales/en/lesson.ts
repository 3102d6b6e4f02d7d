/** The lesson on the stone games. Every worked example is a reading from the solver. */

import {
  asPowers,
  coloured,
  defined,
  type Lesson,
  powers,
  type Solved,
  unbroken,
} from "../lesson.js";
import { series } from "../phrases.js";

const and = (items: (number | string)[]) => series(items, ", ", " and ");
const [won, lost] = [coloured("won", "won"), coloured("lost", "lost")];
const ROUND = unbroken("m + 1");

function inRounds({ piles, reason: { count, length, remainder } }: Solved<"rounds">): string {
  const sum = unbroken(`${piles[0]} = ${count} × ${length}${remainder ? ` + ${remainder}` : ""}`);
  return remainder
    ? `Here ${sum}. So ${coloured(`take the ${remainder} left over`, "move")}. From then on your opponent starts each round and you finish it, with the last stone too.`
    : `Here ${sum}, with nothing left over. You start each round and your opponent finishes it, so the pile is ${lost}.`;
}

function inLeads({ piles, move, reason: { ones, leads } }: Solved<"lead">): string {
  const count = `Here the count of front 1s is ${ones}, so the position is ${move ? won : lost}.`;
  const holder = `The ${move ? "first" : "second"} player`;
  const behind = piles.slice(ones + 1);
  if (behind.length === 0) return `${count} ${holder} opens the last pile, and takes it all.`;
  const plan =
    leads[ones]?.plan === "leaveOne"
      ? `a ${won} position: so leave one stone, and open those piles yourself`
      : `a ${lost} position: so take it all, and make the opponent open those piles`;
  return `${count} ${holder} gets to open the pile of ${piles[ones]}. After it ${behind.length > 1 ? "come" : "comes"} (${behind.join(", ")}), by the same count ${plan}.`;
}

function inPairs({ piles, move, reason: { xor, xorDigits } }: Solved<"xor">): string {
  const split = `Here the piles are ${and(piles.map(asPowers))}.`;
  const odd = powers(xorDigits);
  if (!move)
    return `${split} Every group has a partner, so the xor is 0 and the position is ${lost}.`;
  return `${split} The ${and(odd.map((power) => coloured(power, "lost")))} ${odd.length > 1 ? "have" : "has"} no partner, so the xor is ${xor}. The pile of ${move.from} holds the ${odd[0]}. The other piles alone leave ${move.to ? and(powers(move.to.toString(2))) : "nothing"} unpaired, so the ${move.from} must become ${move.to}: ${coloured(`take ${move.take} from it`, "move")}. Then every group has a partner.`;
}

function inTerms({ piles, move, reason: { terms } }: Solved<"zeckendorf">): string {
  if (!move)
    return `Here ${piles[0]} is its own only term, and you may not take it all, so it is ${lost}.`;
  const [next, least = 0] = terms.slice(-2).map(Number);
  return `Here ${coloured(`take ${least}`, "move")}. The opponent may then take at most ${2 * least}, which is short of the term that is now least, ${next}.`;
}

export const lesson: Lesson = (readings) => {
  const { bashGame, marks, rounds, leadGame, leads, xor, sumGame, grundy, zeckendorf } = readings;
  const pairs = readings.wythoffPuzzle.reason.lost.slice(1, 6);
  return {
    title: "How to win at taking stones",
    blocks: [
      "Two players take turns to remove stones, and **whoever takes the last stone wins**, which is called normal play. There is no luck and nothing is hidden, so one of the two can force a win. Which one, and how?",
      "One idea answers that for every game here: work back from the end, and look for a reply that restores what you had.",

      { chapter: "The Bash game", id: "bash" },
      "There is one pile, and a move takes 1, 2 or 3 stones. Try to beat the computer.",
      { insert: "bashGame" },
      `It cannot be done. To see why, call the stones on the table a ${defined("position", "position")}. It is ${defined("won", "won")} if the player about to move, the first player, can force a win, and ${defined("lost", "lost")} if the other can. An empty table is lost, since your opponent has just taken the last stone. Work back from there:`,
      {
        list: [
          `If **some** move leaves a ${lost} position, yours is ${won}. That is a ${defined("winning move", "winning-move")}.`,
          `If **every** move leaves a ${won} position, yours is ${lost}.`,
        ],
      },
      "Mark each size of the pile yourself, from 0 up.",
      { insert: "marks" },
      `The lost piles are ${marks.lost.map((size) => coloured(size, "lost")).join(", ")} and so on, and you started from ${bashGame.piles[0]}. The computer answered 1 with 3, 2 with 2, and 3 with 1.`,
      `That works for any largest move, m. Whatever your opponent takes, you can make it up to ${ROUND}. Call those two moves a ${defined("round", "round")}, and cut the pile into rounds.`,
      { figure: "rounds" },
      rounds ? inRounds(rounds) : "",
      {
        rule: `Divide the pile by ${ROUND}. With no remainder, it is lost. Otherwise it is won: take the remainder.`,
      },
      `From a multiple of ${ROUND}, no move takes enough to reach the multiple below. From any other pile, taking the remainder does. Every rule below is proved by the same two facts: **no move leads from lost to lost, and every won position has a move to a lost one**.`,
      { insert: "bashPuzzle" },

      { chapter: "Ordered Nim", id: "ordered-nim" },
      "Now several piles stand in a row. A move takes as many stones as you like, but only from the first pile that has any. This time you can win.",
      { insert: "leadGame" },
      `To **open** a pile is to take from it first. Whoever opens the last pile takes it all and wins. So take just ${leadGame.move?.take} of the ${leadGame.piles[0]}, and **leave one stone**. Your opponent has to take it, and you open the next pile.`,
      `The player to open a pile has the ${defined("lead", "lead")}. If it has two or more stones, you choose: leave one to keep the lead, or take all to give it away. The later piles, as a position of their own, are either ${won} or ${lost}. If won, keep the lead. If lost, give it away. Either way, **whoever first has that choice wins**.`,
      "A pile of 1 offers no choice: you take it, and the lead passes. So count the **front 1s**, the piles of 1 at the very front. Never count the last pile: a single pile is always won, even a pile of 1.",
      { figure: "leads" },
      leads ? inLeads(leads) : "",
      {
        rule: "Count the front 1s, leaving out the last pile. An odd count is lost. An even count, or none, is won: you take turns at the 1s, and then you open the next pile. Take it all if it is the last, or if the later piles are lost by this same rule. Otherwise leave one stone.",
      },
      "From an odd count, the only move makes it even. From an even count, you take a 1 and make it odd, or you already have the choice.",
      { insert: "leadPuzzle" },

      { chapter: "Nim", id: "nim" },
      "Drop the order: take as many stones as you like from any one pile.",
      { insert: "mirrorGame" },
      `Make them equal, and then **copy your opponent** in the other pile. Every move has its reply, so two equal piles are ${lost}. Now try three.`,
      { insert: "nimGame" },
      `Three piles cannot be paired, but their parts can. Split each into groups of 1, 2, 4, 8, 16 and so on, always taking the largest that fits: ${asPowers(13)}. This is writing it in binary. Then pair off equal groups from different piles. Of three equal groups, one is left over: any one you like.`,
      `Add up the groups that are left with no partner. That sum is the ${defined("xor", "xor")} of the piles, which C++ and Python write as \`a ^ b ^ c\`.`,
      { figure: "xor" },
      xor ? inPairs(xor) : "",
      {
        rule: "If every group has a partner, the xor is 0 and the position is lost. Otherwise it is won. Pick a pile that holds the largest unpaired group, and cut it down to the xor of the other piles.",
      },
      "A move gives one pile a new size, and so new groups, while the others keep theirs. So there is one more, or one fewer, of some group. If all were paired before, one is now left over.",
      "From any other xor, the rule gives the pile exactly the groups that the others leave unpaired. The pile always shrinks: it loses the largest unpaired group, say 8, and gains only smaller ones, at most 4 + 2 + 1.",
      { insert: "nimPuzzle" },

      { chapter: "Every game is Nim", id: "every-game" },
      "In a **subtraction game**, only some amounts may be taken: say 1, 3 or 4.",
      { insert: "sumGame" },
      `Here each pile acts as a Nim pile of some other size, called its ${defined("Grundy value", "grundy")} (also SG value, for Sprague and Grundy). An empty pile has the value 0. For any other, list the values of the piles that one move can leave. Its value is the least of 0, 1, 2, … that is missing from the list: the ${defined("mex", "mex")}, for “minimum excluded”.`,
      { figure: "mex" },
      "So a pile can move to every lower value and never to its own, just like a Nim pile. It may also move to a higher one, but the opponent can bring that straight back down.",
      {
        rule: "Replace each pile by its Grundy value, and play Nim. The position is lost just when the xor of the values is 0.",
      },
      `In your game, the piles ${and(sumGame.piles)} have the values ${and(sumGame.reason.values.map(String))}. Cutting the ${sumGame.move?.from} to ${sumGame.move?.to} makes the two values equal, and wins. The rule holds for any game that must end, in which both players have the same moves and the last move wins.`,
      `For huge piles, look for a ${defined("period", "repeat")}: a length after which the values repeat.`,
      { figure: "grundy" },
      `Here the period is **${grundy.period}**. Each value depends only on the four before it, so once four in a row come back, all that follows must too. The odds of the party game [Number Bomb repeat for ever](?#proof) by the same kind of argument.`,
      { insert: "sumPuzzle" },

      { chapter: "In a contest", id: "contest" },
      "Three more games come up often. For one that is new to you, mark its small positions won or lost, guess the pattern, and check it as we did for Bash.",
      { section: "Wythoff’s game", id: "wythoff" },
      `Take any number from one of two piles, or the same number from both. The lost pairs are ${pairs.map((pair) => unbroken(`(${pair.join(", ")})`)).join(", ")} and so on. In the lost pair whose piles differ by d, the smaller is d times the golden ratio φ = 1.618…, rounded down.`,
      { figure: "wythoff" },
      "As the list suggests, each size is in just one lost pair, and so is each difference. Every move keeps one size or the difference, so none leads from lost to lost. To win, find the lost pair with the same difference as your piles, and take the same from both to reach it. If you have too few stones for that, cut just the larger pile, to reach the lost pair that has your smaller one.",
      { insert: "wythoffPuzzle" },
      { section: "Fibonacci Nim", id: "fibonacci" },
      "There is one pile. The first move takes any number but all, and each later move at most twice the last. Write the pile as a sum of Fibonacci numbers (1, 2, 3, 5, 8, 13, …, each the sum of the two before), always taking the largest that fits. These are its **terms**, and each is more than twice any smaller one.",
      { figure: "zeckendorf" },
      zeckendorf ? inTerms(zeckendorf) : "",
      "You win just when you may take the whole least term. The opponent then cannot take any term whole, and has to break one into smaller terms. It turns out that the least of those is always within your reach: try it.",
      { insert: "fibonacciPuzzle" },
      { section: "Staircase Nim", id: "staircase" },
      "Move any number of stones from one step to the step below. From step 1 they leave the game.",
      { figure: "staircase" },
      "Play Nim on the odd steps: stones moved off an odd step are as good as taken. If your opponent brings stones onto an odd step, move them straight on, which restores what you had.",
      { insert: "staircasePuzzle" },
      { section: "The programs", id: "programs" },
      `Each program prints who wins, \`first\` or \`second\`. One is for **octal games**, in which a move may also split a pile in two. Read a problem with care: in ${defined("misère play", "misere")} the last stone loses, and the rules change.`,
      "To test your own, run the line under “Check your own”. The `number-bomb` command (from this project’s source: `cargo install --path crates/cli`) makes random cases, and `diff` prints nothing if you get them all right.",
      { insert: "programs" },
      "[The stones tool](?view=stones) plays any position of all eight games, and [answers a contest problem’s test input](?view=stones&mode=batch). For a game with luck and more players, read [why Number Bomb repeats](?).",
    ],
  };
};
