import type { Request } from "./protocol.js";
import { createRunner } from "./runner.js";

const receive = createRunner((reply) => postMessage(reply));
addEventListener("message", (event: MessageEvent<Request>) => receive(event.data));
