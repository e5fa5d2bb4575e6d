import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/network/host-name.ts
var LABEL = /^[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9_])?$/;
var NUMBER = /^(?:\d+|0x[0-9a-f]*)$/;
function canonicalHost(name) {
  if (!/^[\w.-]{1,254}$/.test(name)) return void 0;
  const host = name.toLowerCase().replace(/\.$/, "");
  const labels = host.split(".");
  const valid = host.length <= 253 && labels.every((label) => LABEL.test(label)) && !NUMBER.test(labels.at(-1) ?? "");
  return valid ? host : void 0;
}
function inDomain(host, domain) {
  return host === domain || host.endsWith(`.${domain}`);
}
function isLoopbackHost(host) {
  return inDomain(host, "localhost") || /^127(?:\.\d{1,3}){3}$/.test(host) || host === "[::1]" || host === "::1";
}

export {
  canonicalHost,
  inDomain,
  isLoopbackHost
};
