/** The figures of the stone games. */

export { grundy } from "./grundy.js";
export { leads } from "./leads.js";
export { mex } from "./mex.js";
export { rounds } from "./rounds.js";
export { staircase } from "./staircase.js";
export { wythoff } from "./wythoff.js";
export { xor } from "./xor.js";
export { zeckendorf } from "./zeckendorf.js";
