/**
 * The service worker. It keeps a copy of the page for when there is no network, and touches nothing
 * else on its host. It is the same in every release: a visit fetches the page, and renews the copy.
 */

/** What it uses of a service worker's globals, whose types cannot stand beside a page's. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: Work) => void): void;
};
interface Work {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const CACHE = "number-bomb";
const PAGE = `${self.registration.scope}index.html`;
/** A signal that is too weak to bring the page in this long counts as none. */
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => {
  event.waitUntil(
    fetch(PAGE)
      .then(keep)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = [self.registration.scope, PAGE].includes(origin + pathname);
  if (isPage && event.request.mode === "navigate") event.respondWith(open(event));
});

async function open(event: Work): Promise<Response> {
  const { request } = event;
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (kept && resumesGame(request)) return kept;
  const fetched = fetch(request).then(async (response) => {
    await keep(response.clone());
    return kept && response.status >= 500 ? kept : response;
  });
  if (!kept) return fetched;
  const settled = fetched.catch(() => kept);
  event.waitUntil(settled);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([settled, late]);
}

/** A reload or Back in the middle of a game, which goes on in the release that it began in. */
function resumesGame({ url, cache }: Request): boolean {
  const query = new URL(url).searchParams;
  const game = query.get(query.get("view") === "stones" ? "moves" : "game");
  return Boolean(game) && cache !== "default";
}

async function keep(response: Response): Promise<void> {
  if (!response.ok) return;
  // A new response forgets any redirect, after which it could not answer a navigation.
  const copy = new Response(await response.blob(), response);
  // A full disk is no reason to fail the visit.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(PAGE, copy))
    .catch(() => {});
}

export {};
