import type { Bound } from "../../kit/host.js";
import { PARTY_DEFAULTS, type Session } from "../party/session.js";

export const ADVISE_DEFAULTS = {
  seats: "person,random,random,random",
  ...PARTY_DEFAULTS,
  ends: "excluded",
  entry: "call",
};

export type AdviseProps = Bound<typeof ADVISE_DEFAULTS> & { session: Session };
