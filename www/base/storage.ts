/** Uses the tab's storage, which may be forbidden, full or hold something else. Then it gives nothing. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** A key for what one element keeps, by its place on its page. */
export function storageKey(purpose: string, element: HTMLElement | undefined): string {
  const index = element ? [...document.querySelectorAll(element.localName)].indexOf(element) : -1;
  return `number-bomb ${purpose} ${index} ${location.pathname}`;
}
