/** The results that were published in a forum, used only to compare with and to name patterns. */

import { fourPlayers, source, threePlayers } from "../../crates/solver/data/published.json";

export const published = {
  author: source.author,
  title: source.thread,
  rules: source.rules,
  threePlayers,
  fourPlayers,
};
