// Imports that `vite.config.ts` provides.

declare module "*?base64" {
  const base64: string;
  export default base64;
}

declare module "*/runner.js?standalone" {
  const standalone: {
    /** Evaluates the module afresh. The function uses nothing outside itself. */
    load(): typeof import("./solver/runner.js");
    /** The same function, as text. */
    source: string;
  };
  export default standalone;
}
