import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dialFirstHop
} from "./chunk-OQY4SZQP.js";
import {
  proxyAuthorization
} from "./chunk-KAU7G2NF.js";

// src/network/forward-http.ts
import { request } from "node:http";
import { pipeline } from "node:stream/promises";
var HOP_HEADERS = /* @__PURE__ */ new Set(["connection", "keep-alive", "proxy-authorization", "proxy-connection", "upgrade"]);
async function forwardHttp(incoming, response, route, signal) {
  const socket = await dialFirstHop(route, signal);
  const { host, port } = route.endpoint;
  const proxied = "proxy" in route;
  const outgoing = request({
    method: incoming.method,
    path: proxied ? `http://${host}${port === 80 ? "" : `:${port}`}${incoming.url}` : incoming.url,
    headers: { ...endToEnd(incoming), ...proxied ? proxyAuthorization(route.proxy) : {} },
    createConnection: () => socket
  });
  try {
    const answer = await new Promise((resolve, reject) => {
      incoming.pipe(outgoing.on("response", resolve).on("error", reject));
    });
    await pipeline(answer, response.writeHead(answer.statusCode ?? 502, endToEnd(answer)));
  } finally {
    socket.destroy();
  }
}
function endToEnd({ headers }) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.has(name)));
}

export {
  forwardHttp,
  endToEnd
};
