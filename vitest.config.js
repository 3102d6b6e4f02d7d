import { defineConfig, mergeConfig } from "vitest/config";
import vite from "./vite.config.ts";

export default defineConfig((environment) =>
  mergeConfig(vite(environment), { test: { include: ["tests/unit/**/*.test.js"] } }),
);
