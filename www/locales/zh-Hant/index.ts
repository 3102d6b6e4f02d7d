import type { Text } from "../en/index.js";
import { chineseScript } from "../phrases.js";
import { advise } from "./advise.js";
import { calls } from "./calls.js";
import { common } from "./common.js";
import { editor } from "./editor.js";
import { errors } from "./errors.js";
import { explore } from "./explore.js";
import { figures } from "./figures.js";
import { friends } from "./friends.js";
import { orders } from "./orders.js";
import { party } from "./party.js";
import { play } from "./play.js";
import { proof } from "./proof.js";
import { rule } from "./rule.js";
import { share } from "./share.js";
import { stones } from "./stones.js";
import { stonesFigures, stonesTerms } from "./stones-figures.js";
import { stonesGames } from "./stones-games.js";
import { stonesPlots } from "./stones-plots.js";
import { tools } from "./tools.js";
import { tree } from "./tree.js";
import { values } from "./values.js";
import { waves } from "./waves.js";
import { writer } from "./writer.js";

const text: Text = {
  name: "繁體中文",
  serves: (subtags) => chineseScript(subtags) === "hant",
  advise,
  calls,
  common,
  editor,
  errors,
  explore,
  figures,
  friends,
  orders,
  party,
  play,
  proof,
  share,
  stones,
  stonesFigures,
  stonesTerms,
  stonesGames,
  stonesPlots,
  rule,
  tools,
  tree,
  values,
  waves,
  writer,
};

export default text;
