// A static server on a free local port. It sends no CORS headers, like most blog hosts.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves the files of `dist/` under every path, and whatever is given to `publish`. */
export async function serve() {
  const published = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.endsWith("/") ? "index.html" : basename(pathname);
    const page = published.get(pathname);
    const body = page?.body ?? (await readFile(join(DIST, name)).catch(() => undefined));
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...page?.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    /** Returns the address at which `body` is now served. */
    publish(body, headers = {}, name = `post-${published.size}.html`) {
      published.set(`/${name}`, { body, headers });
      return `${url}/${name}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
