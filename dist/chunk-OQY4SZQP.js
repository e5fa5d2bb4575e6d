import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  proxyAuthorization
} from "./chunk-KAU7G2NF.js";
import {
  messageOf
} from "./chunk-IWETKDN2.js";

// src/network/dial.ts
import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP } from "node:net";
var CONNECT_TIMEOUT_MS = 3e4;
async function dial(route, signal) {
  const socket = await dialFirstHop(route, signal);
  if (!("proxy" in route)) return socket;
  const authority = `${route.endpoint.host}:${route.endpoint.port}`;
  const headers = { host: authority, ...proxyAuthorization(route.proxy) };
  return new Promise((resolve, reject) => {
    request({ method: "CONNECT", path: authority, headers, createConnection: () => socket }).on("connect", (response, tunnel, head) => {
      if (response.statusCode === 200) {
        if (head.length > 0) tunnel.unshift(head);
        resolve(tunnel);
      } else {
        tunnel.destroy();
        reject(new Error(`the runner's proxy answered ${response.statusCode}`));
      }
    }).on("error", reject).end();
  });
}
async function dialFirstHop(route, signal) {
  const socket = "proxy" in route ? await connectToProxy(route.proxy) : connectDirectly(route);
  const end = () => void socket.destroy(new Error("the step closed the connection"));
  const giveUp = () => void socket.destroy(new Error("the connection timed out"));
  socket.on("error", () => socket.destroy()).once("close", () => signal.removeEventListener("abort", end));
  signal.addEventListener("abort", end);
  if (signal.aborted) end();
  const timer = setTimeout(giveUp, CONNECT_TIMEOUT_MS);
  await once(socket, "connect").finally(() => clearTimeout(timer));
  return socket.setNoDelay();
}
function outOfReach(error) {
  return `could not be reached: ${messageOf(error) || "no address answered"}`;
}
function connectDirectly({ endpoint, addresses }) {
  return connect({
    ...endpoint,
    allowHalfOpen: true,
    autoSelectFamily: true,
    // Node's 250 ms gives up on a far host that would have answered.
    autoSelectFamilyAttemptTimeout: 2e3,
    lookup: (_host, _options, done) => process.nextTick(done, null, addresses)
  });
}
async function connectToProxy(proxy) {
  const host = proxy.hostname.replace(/^\[|\]$/g, "");
  if (proxy.protocol === "http:") return connect({ host, port: Number(proxy.port || 80), allowHalfOpen: true });
  const tls = await import("node:tls");
  return tls.connect({ host, port: Number(proxy.port || 443), servername: isIP(host) ? void 0 : host });
}

export {
  dial,
  dialFirstHop,
  outOfReach
};
