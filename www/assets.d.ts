// Imports that `vite.config.ts` provides.

declare module "*?packed" {
  /** The file, gzipped, in base64. */
  const packed: string;
  export default packed;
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
