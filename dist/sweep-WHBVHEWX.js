import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removal,
  removeById,
  removeContainers,
  removeOwned
} from "./chunk-O6GILCV5.js";
import "./chunk-472JY4ZW.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-BVPH7IJU.js";
import "./chunk-VA35IVHB.js";
export {
  removal,
  removeById,
  removeContainers,
  removeOwned
};
