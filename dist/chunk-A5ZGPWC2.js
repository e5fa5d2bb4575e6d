import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/plan/node/managers.ts
var NODE_MANAGERS = ["npm", "pnpm", "yarn", "bun"];
function isNodeManager(name) {
  return NODE_MANAGERS.some((known) => known === name);
}

export {
  NODE_MANAGERS,
  isNodeManager
};
