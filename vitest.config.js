import { defineConfig, mergeConfig } from "vitest/config";
import vite from "./vite.config.ts";

export default defineConfig((environment) =>
  mergeConfig(vite(environment), {
    // The limit only ends a hang: these tests share the machine with a Rust build.
    test: { include: ["tests/unit/**/*.test.js"], testTimeout: 60_000 },
  }),
);
