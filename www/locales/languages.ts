// A line for each language: its tag, which is also the name of its folder.

export { default as en } from "./en/index.js";
export { default as "zh-Hans" } from "./zh-Hans/index.js";
export { default as "zh-Hant" } from "./zh-Hant/index.js";
