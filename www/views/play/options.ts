import type { Bound } from "../../kit/host.js";
import { PARTY_DEFAULTS, type Session } from "../party/session.js";
import type { Dealer } from "./dealer.js";

export const PLAY_DEFAULTS = {
  seats: "person,perfect,random,middle",
  ...PARTY_DEFAULTS,
  hints: "off",
  opener: "loser",
  hider: "page",
  setup: "on",
};

export type PlayProps = Bound<typeof PLAY_DEFAULTS> & { session: Session; dealer: Dealer };
