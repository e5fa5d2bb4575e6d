import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import "./chunk-472JY4ZW.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-BVPH7IJU.js";
import "./chunk-VA35IVHB.js";

// src/cache/stores.ts
var node = async () => (await import("./node-BAOREN4K.js")).nodeStore;
var FINDERS = {
  npm: node,
  pnpm: node,
  yarn: node,
  bun: node,
  cargo: async () => (await import("./cargo-PS6YXTBP.js")).cargoStore,
  go: async () => (await import("./go-KR7K2QCF.js")).goStore,
  uv: async () => (await import("./uv-YNCRUBKF.js")).uvStore,
  poetry: async () => (await import("./poetry-DVLJQI3G.js")).poetryStore
};
async function finderFor({ manager }) {
  return FINDERS[manager]?.();
}
export {
  finderFor
};
