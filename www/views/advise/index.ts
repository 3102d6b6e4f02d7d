import { defineView } from "../../element/view.js";

export const advise = defineView({ defaults: {}, create: () => ({ update() {} }) });
