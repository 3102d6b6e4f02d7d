import { defineView } from "../../element/view.js";

export const stones = defineView({ defaults: {}, create: () => ({ update() {} }) });
