import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import "./chunk-PBOB2PME.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-JNPHIUPM.js";
import "./chunk-VA35IVHB.js";

// src/cache/stores.ts
var node = async () => (await import("./node-NOPKUIH2.js")).nodeStore;
var FINDERS = {
  npm: node,
  pnpm: node,
  yarn: node,
  bun: node,
  cargo: async () => (await import("./cargo-FUHLEULK.js")).cargoStore,
  go: async () => (await import("./go-FWBK7PWW.js")).goStore,
  uv: async () => (await import("./uv-WKNMFOZF.js")).uvStore,
  poetry: async () => (await import("./poetry-IBRWBKT5.js")).poetryStore
};
async function finderFor({ manager }) {
  return FINDERS[manager]?.();
}
export {
  finderFor
};
