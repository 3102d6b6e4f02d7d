/** Long enough for any browser to have started the download. */
const KEEP_MS = 60_000;

/** Hands the reader a file. */
export function save(content: BlobPart, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
