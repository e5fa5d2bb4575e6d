import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inDomain,
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";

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

export {
  readUpstream,
  proxyFor,
  proxyAuthorization
};
