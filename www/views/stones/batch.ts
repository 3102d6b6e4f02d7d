/** The batch checker: pasted positions in, answers to copy out. */

import { stonesText } from "../../messages/stones.js";
import { save } from "../../share/save.js";
import type { Checked } from "../../solver/operations/stones.js";
import { copyButton } from "../../ui/clipboard.js";
import { button, segmented, select } from "../../ui/controls.js";
import { fill, h, rich } from "../../ui/dom.js";
import { int } from "../../ui/format.js";
import { table } from "../../ui/table.js";
import { Task } from "../../ui/task.js";
import { gameOf, ruleControls, rulesOf, type StonesContext, word } from "./options.js";
import { pasteBox } from "./paste.js";

const LISTED = 100;
const MOST_SHOWN = 2000;
const SAMPLES: Record<string, string> = { lines: "3 4 5\n2 2", contest: "2\n3\n3 4 5\n2\n2 2" };
/** What judges expect for a win and a loss of the first player. */
const WORDINGS = ["First / Second", "first / second", "Yes / No", "YES / NO", "1 / 0"];

export function batchTab(context: StonesContext, chooseGame: (game: string) => void) {
  const text = stonesText[context.lang];
  const game = select({
    name: "game",
    label: text.game,
    choices: text.games,
    onChange: chooseGame,
  });
  const rules = ruleControls(context);
  const layout = segmented({
    name: "layout",
    label: text.layout,
    choices: text.layouts,
    onChange: (layout) => context.set({ layout }),
  });
  const help = h("p", { class: "note" });
  const summary = h("p", { class: "lead", role: "status" });
  const listing = h("div", { class: "stack tight" });
  const answers = h("textarea", { rows: 6, readonly: true, "aria-label": text.answers });
  const wordings = [...WORDINGS, `${text.winners.first} / ${text.winners.second}`];
  const wording = select({
    name: "wording",
    label: text.wording,
    choices: Object.fromEntries(wordings.map((pair) => [pair, pair])),
    onChange: offer,
  });
  const exits = [
    copyButton(context.text, answers),
    button(context.text.save("TXT"), () => save(answers.value, "answers.txt", "text/plain")),
  ];
  for (const exit of exits) exit.addEventListener("click", write, { capture: true });
  const tools = h("div", { class: "controls" }, wording.element, exits);
  const copying = h("div", { class: "stack tight" }, tools, answers);
  const results = h("div", { class: "columns" }, listing, copying);
  const output = h("div", { class: "stack part", hidden: true }, summary, results);
  const task = new Task(context, output);
  const paste = pasteBox(context, leave);
  let wins: Uint8Array = new Uint8Array();
  let pair = "First / Second";

  function write(): void {
    const [win, loss] = pair.split(" / ").map((answer) => `${answer}\n`);
    answers.value = Array.from(wins, (firstWins) => (firstWins ? win : loss)).join("");
  }

  /** A long list of answers is written only when it is copied or saved. */
  function offer(chosen: string): void {
    pair = chosen;
    answers.hidden = wins.length > MOST_SHOWN;
    if (!answers.hidden) write();
  }

  function show(checked: Checked): void {
    wins = checked.wins;
    const won = wins.reduce((sum, win) => sum + win, 0);
    const rows = checked.answers.map(({ line, pileCount, winner, winningMove: move }) => [
      String(line),
      pileCount,
      text.winners[winner],
      move ? text.move(int(move.take), move.pile) : "–",
    ]);
    const cut = wins.length > LISTED && h("p", { class: "note" }, text.listed(LISTED));
    fill(summary, rich(text.summary(int(wins.length), int(won))));
    fill(listing, table(text.answers, text.columns, rows), cut);
    offer(pair);
  }

  function check(): void {
    const { layout } = context.options;
    const input = { ...rulesOf(context), layout, text: paste.value(), listed: LISTED };
    task.run(async (ask) => show(await ask("stonesBatch", input)));
  }

  /** Drops answers that no longer belong to the text and the rules. */
  function leave(): void {
    task.clear();
    output.hidden = true;
  }

  return {
    element: h(
      "div",
      { class: "stack" },
      h("p", { class: "rule" }, rich(text.batchLead)),
      h("div", { class: "controls" }, game.element, rules.elements, layout.element),
      h("div", { class: "stack tight" }, paste.element, help),
      h("div", {}, button(text.check, check, { class: "primary" })),
      task.element,
      output,
    ),
    leave,

    update(): void {
      const chosen = word(context.options.layout);
      game.set(gameOf(context) ?? "");
      rules.update();
      layout.set(chosen);
      help.textContent = text.layoutHelp[chosen === "contest" ? chosen : "lines"];
      paste.input.placeholder = SAMPLES[chosen] ?? "";
      leave();
      if (paste.value()) check();
    },
  };
}
