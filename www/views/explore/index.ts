import { defineView } from "../../element/view.js";

export const explore = defineView({ defaults: {}, create: () => ({ update() {} }) });
