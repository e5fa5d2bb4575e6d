import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/review/risk.ts
var RANK = { low: 0, medium: 1, high: 2 };
function compareRisk(a, b) {
  return RANK[a] - RANK[b];
}

export {
  compareRisk
};
