import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/network/trust.ts
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { isIP } from "node:net";
var SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
var contexts = /* @__PURE__ */ new WeakMap();
async function trustedAuthorities({ caFiles = [] }) {
  const { rootCertificates } = await import("node:tls");
  const found = [...caFiles, ...SYSTEM_BUNDLES].flatMap((file) => {
    try {
      return readFileSync(file, "latin1").match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
    } catch {
      return [];
    }
  });
  return `${[.../* @__PURE__ */ new Set([...found, ...rootCertificates])].join("\n")}
`;
}
async function secure(socket, host, upstream) {
  const tls = await import("node:tls");
  const secureContext = contexts.get(upstream) ?? tls.createSecureContext({ ca: await trustedAuthorities(upstream) });
  contexts.set(upstream, secureContext);
  const secured = tls.connect({ socket, host, servername: isIP(host) ? void 0 : host, secureContext });
  secured.on("error", () => secured.destroy()).setTimeout(3e4, () => secured.destroy(new Error("TLS timed out")));
  await once(secured, "secureConnect");
  return secured.setTimeout(0);
}

export {
  trustedAuthorities,
  secure
};
