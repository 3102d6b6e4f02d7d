/** A file's bytes, gzipped, in base64. See `vite.config.ts`. */
declare module "*?gzip" {
  const base64: string;
  export default base64;
}
