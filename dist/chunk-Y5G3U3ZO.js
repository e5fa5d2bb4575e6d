import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/pool.ts
async function inParallel(items, width, work) {
  const queue = items.values();
  const errors = [];
  const worker = async () => {
    for (const item of queue) await work(item).catch((error) => errors.push(error));
  };
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker));
  if (errors.length > 0) throw errors[0];
}

export {
  inParallel
};
