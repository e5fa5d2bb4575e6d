import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  sameRepository
} from "./chunk-YUD2A6DO.js";
import {
  isInside,
  realPath
} from "./chunk-CZVR64SV.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";

// src/scenario/scope.ts
import { join, resolve } from "node:path";
function resolvePath(written, { project, home }) {
  return /^~(?:\/|$)/.test(written) ? join(home, written.slice(1)) : resolve(project, written);
}
function coversPath(scope, real) {
  return [".", ...scope.entries].some((entry) => {
    const root = realPath(resolvePath(entry, scope));
    return root !== void 0 && isInside(root, real);
  });
}
function coversPort({ entries }, port) {
  return entries.some((entry) => /^(?:localhost|127\.0\.0\.1):(\d+)$/i.exec(entry)?.[1] === String(port));
}
function coversRepository({ entries }, url, serverUrl) {
  return entries.some((entry) => {
    const onServer = /^\w[\w-]*\/[\w.-]+\/?$/.test(entry);
    const named = onServer ? `${serverUrl.replace(/\/+$/, "")}/${entry}` : entry;
    return sameRepository(named.replace(/^github:/, "https://github.com/"), url);
  });
}
function outOfScope({ name, place }, key, entry) {
  const message = `scenarios.${name}.${key} reaches ${entry}, which is beyond the project and the caller's scope.`;
  return new UserError(
    "out-of-scope",
    message,
    `To allow it, add --scope ${entry} (in the Action: \`scope: ${entry}\`).`,
    place
  );
}

// src/resources/access.ts
function decideAccess(action, access, reach) {
  if (!reach.allowed || action === "read" || action === "write" && access === "write") return reach;
  return { allowed: false, reason: `its access is ${access}, which does not allow a ${action}` };
}
function pathReach(written, scope) {
  const path = resolvePath(written, scope);
  const real = realPath(path);
  if (real === void 0) return { allowed: false, reason: `${path} does not exist` };
  if (coversPath(scope, real)) return { allowed: true, reason: `${real} is in the project or the caller's scope` };
  return { allowed: false, reason: `${real} is beyond the project and the caller's scope`, entry: real };
}

export {
  resolvePath,
  coversPath,
  coversPort,
  coversRepository,
  outOfScope,
  decideAccess,
  pathReach
};
