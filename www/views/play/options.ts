import type { Bound } from "../../kit/host.js";
import { choice, flag, type Values } from "../../kit/options.js";
import { partyOptions, type Session } from "../party/session.js";
import type { Dealer } from "./dealer.js";

export const OPTIONS = {
  ...partyOptions("person,perfect,random,middle"),
  hints: flag("off"),
  opener: choice(["loser", "rotate"]),
  hider: choice(["page", "host"]),
  setup: flag("on"),
};

export type PlayProps = Bound<Values<typeof OPTIONS>> & { session: Session; dealer: Dealer };
