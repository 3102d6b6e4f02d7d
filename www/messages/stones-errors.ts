import { catalogue } from "./catalogue.js";

export const stonesErrors = catalogue({ en: {}, "zh-Hans": {}, "zh-Hant": {} });
