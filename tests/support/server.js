// A static host on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { crc32, gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** By their checksums. Packing the site takes longer than a visit to it. */
const packed = new Map();

/** @param {Buffer | string} file */
function gzipped(file) {
  const checksum = crc32(file);
  if (!packed.has(checksum)) packed.set(checksum, gzipSync(file));
  return packed.get(checksum);
}

/**
 * Serves a folder under a sub-path, gzipped and cacheable as on GitHub Pages. The host has:
 * - `url`, and `close()`;
 * - `requests`, each `{ path, status, bytes }`, where `bytes` is the gzipped body;
 * - `folder`: set it to deploy another build;
 * - `network`: set it to "down" to refuse requests, or to "stalled" to leave them unanswered.
 */
export async function serve(folder = DIST, base = "/games/tetro/") {
  const host = { folder, network: "up", requests: [] };
  const server = createServer(async (request, response) => {
    if (host.network === "down") request.socket.destroy();
    if (host.network !== "up") return;
    const path = new URL(request.url, host.url).pathname;
    const name = path.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    const file = path.startsWith(base) && (await readFile(join(host.folder, name)).catch(() => {}));
    const [status, body] = [file ? 200 : 404, gzipped(file || "Not found")];
    host.requests.push({ path, status, bytes: body.length });
    response.writeHead(status, {
      "Cache-Control": file ? "max-age=600" : "no-store",
      "Content-Encoding": "gzip",
      "Content-Length": body.length,
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}
