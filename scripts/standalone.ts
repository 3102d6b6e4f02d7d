/**
 * `import standalone from "module?standalone"` bundles a module inside one function, `load`, to
 * call on the main thread, and gives its text as `source`, to start a worker with. The function's
 * own `toString` would not do: a user's bundler may rewrite it to call helpers that no worker has.
 */

import { build, type LibraryOptions, type Plugin, type Rolldown } from "vite";

export function standaloneImport(target: string): Plugin {
  return {
    name: "standalone-import",
    enforce: "pre",
    async load(id) {
      const [entry = "", query] = id.split("?");
      if (query !== "standalone") return null;
      const source = await asFunction(entry, target);
      return `export default { load: ${source}, source: ${JSON.stringify(source)} };`;
    },
  };
}

async function asFunction(entry: string, target: string): Promise<string> {
  const lib: LibraryOptions = { entry, formats: ["iife"], name: "bundled" };
  const built = await build({
    configFile: false,
    logLevel: "warn",
    // The bindings are handed their module. In Node a mere look at these classes starts its HTTP
    // client's own wasm, which ends the whole process if it finds no memory.
    define: { Request: "undefined", Response: "undefined" },
    build: { lib, target, write: false },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return `function(){${output[0].code};return bundled}`;
}
