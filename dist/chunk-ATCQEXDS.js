import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inDomain,
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";

// src/network/dial.ts
import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP } from "node:net";

// src/network/upstream.ts
function readUpstream(env, npmCaFile) {
  const bypass = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/);
  const caFiles = [
    env.NODE_EXTRA_CA_CERTS,
    env.SSL_CERT_FILE,
    env.CURL_CA_BUNDLE,
    env.REQUESTS_CA_BUNDLE,
    npmCaFile
  ].flatMap((file) => file || []);
  return {
    http: readProxy(env, "HTTP_PROXY"),
    https: readProxy(env, "HTTPS_PROXY"),
    bypass: bypass.filter(Boolean),
    caFiles
  };
}
function proxyFor(upstream, { host, port }) {
  const bypassed = upstream.bypass.some((entry) => {
    const [, domain = "", only] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry) ?? [];
    return entry === "*" || inDomain(host, domain) && (only === void 0 || Number(only) === port);
  });
  if (bypassed || isLoopbackHost(host)) return void 0;
  return port === 80 ? upstream.http : upstream.https;
}
function proxyAuthorization(proxy) {
  if (!proxy.username && !proxy.password) return {};
  const pair = `${unescapeUrl(proxy.username)}:${unescapeUrl(proxy.password)}`;
  return { "proxy-authorization": `Basic ${Buffer.from(pair).toString("base64")}` };
}
function readProxy(env, name) {
  const value = (env[name.toLowerCase()] || env[name])?.trim();
  if (!value) return void 0;
  const url = value.includes("://") ? value : `http://${value}`;
  if (URL.canParse(url) && /^https?:/i.test(url)) return new URL(url);
  throw new UserError(
    "machine",
    `${name} is not an http:// or https:// proxy address`,
    `Correct ${name}, or unset it.`
  );
}
function unescapeUrl(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// src/network/dial.ts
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
  readUpstream,
  proxyFor,
  proxyAuthorization,
  dial,
  dialFirstHop
};
