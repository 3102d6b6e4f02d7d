/** The most used calls, each with the lopsided size that it cuts off. */

import type { Exact } from "../../api/types.js";
import type { ExploreText } from "../../messages/explore.js";
import type { UsedCall } from "../../solver/operations/explore.js";
import { type Child, h } from "../../ui/dom.js";
import { exactPercent, int, signed } from "../../ui/format.js";
import { table } from "../../ui/table.js";

const OFFSETS_LISTED = 4;

export function usedCalls(text: ExploreText, calls: UsedCall[], n: Exact): Child {
  const row = ({ call, uses, leaves }: UsedCall) => {
    const others = leaves.slice(0, -1).map((offset) => `${signed(offset)} `);
    const caller = leaves.slice(-1).map((offset) => h("b", {}, signed(offset)));
    return [
      h("b", {}, int(call)),
      exactPercent(uses, n, 1),
      call - 1,
      [leaves.length > OFFSETS_LISTED ? "… " : others, caller],
    ];
  };
  return [
    h(
      "div",
      {},
      h("p", { class: "title" }, text.callsTitle),
      h("p", { class: "note" }, text.callsCaption),
    ),
    h("div", { class: "used-calls" }, table(text.callsTitle, text.callsColumns, calls.map(row))),
    h("p", { class: "note" }, text.callsSampled),
  ];
}
