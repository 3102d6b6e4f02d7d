/** Makes the page work with no network, and fit for a home screen, if its files were uploaded with it. */

/** Their names are ours alone, so that no file of a host's is taken for one. */
const WORKER = "number-bomb-offline.js";
const LINKS = { manifest: "number-bomb.webmanifest", "apple-touch-icon": "number-bomb.png" };

export async function install(): Promise<void> {
  const isOwnPage = window === top && /\/(index\.html)?$/.test(location.pathname);
  if (!isOwnPage || new URLSearchParams(location.search).has("embed")) return;
  try {
    const script = new URL(WORKER, location.href);
    const present = await navigator.serviceWorker.getRegistration();
    const worker = present?.active ?? present?.waiting ?? present?.installing;
    // A host's own worker for this folder would be replaced.
    if (present?.scope === new URL(".", script).href && worker?.scriptURL !== script.href) return;
    await navigator.serviceWorker.register(script);
  } catch {
    // From disk, over plain HTTP or uploaded alone, it is a page like any other.
    return;
  }
  for (const [rel, href] of Object.entries(LINKS))
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}
