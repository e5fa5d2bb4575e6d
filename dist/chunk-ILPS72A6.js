import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  canonicalHost
} from "./chunk-ITIBHBCG.js";

// src/network/tls-hello.ts
var HANDSHAKE = 22;
var CLIENT_HELLO = 1;
var SERVER_NAME = 0;
function readServerName(bytes) {
  const parts = [];
  for (let at = 0; at + 5 <= bytes.length; at += 5 + bytes.readUInt16BE(at + 3)) {
    if (bytes[at] !== HANDSHAKE) break;
    parts.push(bytes.subarray(at + 5, at + 5 + bytes.readUInt16BE(at + 3)));
  }
  const message = Buffer.concat(parts);
  if (bytes.length > 0 && bytes[0] !== HANDSHAKE || message.length > 0 && message[0] !== CLIENT_HELLO) return null;
  if (message.length < 4 || message.length < 4 + message.readUIntBE(1, 3)) return void 0;
  try {
    const names = serverNames(message.subarray(4, 4 + message.readUIntBE(1, 3)));
    return names.length === 1 ? names[0] ?? null : null;
  } catch {
    return null;
  }
}
function serverNames(hello) {
  let rest = hello.subarray(34);
  for (const width of [1, 2, 1]) [, rest] = splitField(rest, width);
  let [extensions] = splitField(rest, 2);
  const names = [];
  while (extensions.length > 0) {
    const [body, next] = splitField(extensions.subarray(2), 2);
    let list = extensions.readUInt16BE(0) === SERVER_NAME ? splitField(body, 2)[0] : Buffer.alloc(0);
    while (list.length > 0) {
      const [name, others] = splitField(list.subarray(1), 2);
      names.push(name.toString("latin1"));
      list = others;
    }
    extensions = next;
  }
  return names;
}
function splitField(bytes, width) {
  const end = width + bytes.readUIntBE(0, width);
  if (end > bytes.length) throw new RangeError("field runs past its container");
  return [bytes.subarray(width, end), bytes.subarray(end)];
}

// src/network/greeting.ts
var MAX_BYTES = 65536;
var METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "CONNECT", "TRACE"];
function parseGreeting(bytes) {
  const full = bytes.length >= MAX_BYTES;
  if (bytes[0] === 22 && bytes.length < 6) return void 0;
  if (bytes[0] === 22 && (bytes[1] === 3 || bytes[5] === 1)) {
    const name = readServerName(bytes);
    return name === void 0 && !full ? void 0 : { protocol: "tls", name: name ?? null };
  }
  const text = bytes.toString("latin1");
  if (METHODS.some((method) => method.startsWith(text))) return void 0;
  if (!/^[A-Z]+ [^\s]+ HTTP\/1/.test(text)) {
    const unfinished = !text.includes("\n") && METHODS.some((method) => text.startsWith(`${method} `));
    return unfinished && !full ? void 0 : { protocol: "other" };
  }
  const end = text.search(/\n\r?\n/);
  if (end === -1) return full ? { protocol: "http", name: null } : void 0;
  const hosts = [...text.slice(0, end).matchAll(/\nhost:([^\r\n]*)/gi)].map((match) => match[1] ?? "");
  return { protocol: "http", name: /^\S+ [/*]/.test(text) ? hostHeaderName(hosts) : null };
}
function requestProblem({ url, headersDistinct }, host) {
  const name = url?.startsWith("/") ? hostHeaderName(headersDistinct.host ?? []) : null;
  return greetingProblem({ protocol: "http", name }, host, 80);
}
function hostHeaderName(values) {
  return values.length === 1 ? (values[0] ?? "").trim().replace(/:\d+$/, "") : null;
}
function greetingProblem(greeting, host, port) {
  if (port === 443 && greeting.protocol !== "tls") return "the client did not speak TLS on port 443";
  if (greeting.protocol === "other") return void 0;
  const name = greeting.name === null ? void 0 : canonicalHost(greeting.name);
  if (name === host) return void 0;
  return `the ${greeting.protocol === "tls" ? "TLS server name" : "Host header"} was ${name ?? "missing or invalid"}`;
}

export {
  parseGreeting,
  requestProblem,
  greetingProblem
};
