import { defineView } from "../../element/view.js";

export const proof = defineView({ defaults: {}, create: () => ({ update() {} }) });
