import { defineView } from "../../element/view.js";

export const cycle = defineView({ defaults: {}, create: () => ({ update() {} }) });
