import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removal,
  removeById,
  removeContainers,
  removeOwned
} from "./chunk-62Y2KO56.js";
import "./chunk-WGSWPYJA.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-73QZHYNX.js";
import "./chunk-VA35IVHB.js";
export {
  removal,
  removeById,
  removeContainers,
  removeOwned
};
