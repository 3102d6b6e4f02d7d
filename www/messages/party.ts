import { catalogue } from "./catalogue.js";

export const partyErrors = catalogue({ en: {}, "zh-Hans": {}, "zh-Hant": {} });
