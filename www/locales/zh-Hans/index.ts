import type { Text } from "../en/index.js";
import { chineseScript } from "../phrases.js";
import { common } from "./common.js";
import { errors } from "./errors.js";
import { figures } from "./figures.js";
import { proof } from "./proof.js";
import { tools } from "./tools.js";

const text: Text = {
  name: "简体中文",
  serves: (subtags) => chineseScript(subtags) === "hans",
  common,
  errors,
  figures,
  proof,
  tools,
};

export default text;
