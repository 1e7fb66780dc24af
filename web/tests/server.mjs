import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * A plain static host on loopback, which neither compresses nor caches, with the site under a sub-path.
 * `intercept(path, response, read)` may answer in its place, and then returns true.
 */
export async function serve({ folder = root, headers = {}, intercept } = {}) {
  const prefix = "/some/sub-path/";
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(prefix.length) || "index.html";
    const read = () => readFile(join(folder, path));
    requests.push(path);
    for (const [name, value] of Object.entries({ "Cache-Control": "no-store", ...headers }))
      response.setHeader(name, value);
    if (await intercept?.(path, response, read)) return;
    const content = pathname.startsWith(prefix) && (await read().catch(() => undefined));
    response.writeHead(content ? 200 : 404, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
    response.end(content || "Not found");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, requests, close };
}
