import { defineView } from "../../element/view.js";

export const play = defineView({ defaults: {}, create: () => ({ update() {} }) });
