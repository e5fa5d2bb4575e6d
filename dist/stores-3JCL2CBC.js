import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import "./chunk-WGSWPYJA.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-73QZHYNX.js";
import "./chunk-VA35IVHB.js";

// src/cache/stores.ts
var node = async () => (await import("./node-SQBYNQUS.js")).nodeStore;
var FINDERS = {
  npm: node,
  pnpm: node,
  yarn: node,
  bun: node,
  cargo: async () => (await import("./cargo-Y32DZHZZ.js")).cargoStore,
  go: async () => (await import("./go-PL65JICX.js")).goStore,
  uv: async () => (await import("./uv-66BZHLEV.js")).uvStore,
  poetry: async () => (await import("./poetry-PDDAF5IN.js")).poetryStore
};
async function finderFor({ manager }) {
  return FINDERS[manager]?.();
}
export {
  finderFor
};
