import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removal,
  removeById,
  removeContainers,
  removeOwned
} from "./chunk-E7ALMPZD.js";
import "./chunk-PBOB2PME.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-JNPHIUPM.js";
import "./chunk-VA35IVHB.js";
export {
  removal,
  removeById,
  removeContainers,
  removeOwned
};
