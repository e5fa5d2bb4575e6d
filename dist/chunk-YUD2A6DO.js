import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/resources/git/address.ts
import { posix } from "node:path";
var URL_FORM = /^(?:git\+)?(https?|ssh|git):\/\/(?:(\w[^/@]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d+))?[/:](.+)$/i;
var SCP_FORM = /^(?:(\w[\w.-]*)@)?(\w[\w.-]*|\[[\da-f:]+\]):(?![:]|\/\/)(.+)$/i;
var USUAL_PORTS = { https: "443", http: "80", ssh: "22", git: "9418" };
function addressOf(url) {
  if (new RegExp("\\p{Cc}", "u").test(url)) return void 0;
  const folder = /^(?:file:\/\/)?(\/.*)$/.exec(url)?.[1];
  if (folder) return { host: "", port: "", web: false, user: "", path: withoutEnding(posix.normalize(folder)) };
  const [, scpUser, scpHost, scpPath] = SCP_FORM.exec(url) ?? [];
  const parts = URL_FORM.exec(url)?.slice(1) ?? ["ssh", scpUser, scpHost, "", scpPath];
  const [written = "", user = "", host, port = "", path] = parts;
  if (!host || !path) return void 0;
  const protocol = written.toLowerCase();
  const web = protocol.startsWith("http");
  return {
    host: host.toLowerCase(),
    port: port === USUAL_PORTS[protocol] ? "" : port,
    web,
    user: web ? "" : user,
    path: withoutEnding(path).replace(/^\/+/, "")
  };
}
function sameRepository(first, second) {
  const [a, b] = [addressOf(first), addressOf(second)];
  if (!a || !b || a.host !== b.host) return false;
  if (a.host === "") return a.path === b.path;
  const sameServer = a.web === b.web ? a.port === b.port : (a.web ? b : a).port === "";
  return sameServer && a.path.toLowerCase() === b.path.toLowerCase();
}
function onServer(url, serverUrl) {
  const there = `${serverUrl.replace(/\/+$/, "")}/${addressOf(url)?.path}`;
  return sameRepository(url, there) ? there : void 0;
}
function entryFor(url, serverUrl) {
  const path = addressOf(url)?.path ?? "";
  return onServer(url, serverUrl) && /^[\w-]+\/[\w.-]+$/.test(path) ? path : withoutLogin(url);
}
function withoutLogin(url) {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, "$1").replace(/^([a-z+]+:\/\/[^/:@]*):[^/]*@/i, "$1@");
}
function resolveRelative(url, base) {
  if (!/^\.\.?\//.test(url)) return url;
  const [, server = "", path = ""] = /^([a-z+]+:\/\/[^/]*|[^/]*:)?(.*)$/is.exec(base) ?? [];
  return server + posix.join(path, url);
}
function withoutEnding(path) {
  return path.replace(/(?:\/?\.git)?\/?$/i, "");
}

export {
  addressOf,
  sameRepository,
  onServer,
  entryFor,
  withoutLogin,
  resolveRelative
};
