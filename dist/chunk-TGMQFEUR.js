import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/cache/store.ts
function isPlainCall(command, start) {
  return new RegExp(`^${start}(?: [\\w=,.-]+)*$`).test(command.trim());
}
function oncePerHome(read) {
  const known = /* @__PURE__ */ new WeakMap();
  return (home) => {
    if (!known.has(home)) known.set(home, read(home));
    return known.get(home);
  };
}

export {
  isPlainCall,
  oncePerHome
};
