// One window of WebKitGTK, driven over WebDriver. It needs a display, such as xvfb-run gives.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { webkitDriverPath } from "../browsers.js";
import { serve } from "../server.js";

export async function startSession() {
  // The driver cannot choose a free port itself.
  const { url, close } = await serve();
  close();
  const driver = spawn(webkitDriverPath, [`--port=${new URL(url).port}`], { stdio: "ignore" });
  const request = async (method, path, body) => {
    const response = await fetch(url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => request("GET", "/status")).toPass();
  const { sessionId } = await request("POST", "/session", { capabilities: {} });
  const send = (command, body = {}) => request("POST", `/session/${sessionId}/${command}`, body);
  await send("window/rect", { width: 1000, height: 940 });

  return {
    send,
    /** Clicks a point of the current frame. */
    click(x, y) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ];
      return send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    /** Presses each key in turn. */
    type(keys) {
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async close() {
      await request("DELETE", `/session/${sessionId}`).finally(() => driver.kill());
    },
  };
}
