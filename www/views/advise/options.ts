import type { Bound } from "../../kit/host.js";
import { choice, type Values } from "../../kit/options.js";
import { partyOptions, type Session } from "../party/session.js";

export const OPTIONS = {
  ...partyOptions("person,random,random,random"),
  ends: choice(["excluded", "included"]),
  entry: choice(["call", "bounds"]),
};

export type AdviseProps = Bound<Values<typeof OPTIONS>> & { session: Session };
