import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  removal,
  removeById,
  removeContainers,
  removeOwned
} from "./chunk-4N6WTGEY.js";
import "./chunk-2RDYIWL3.js";
import "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";
export {
  removal,
  removeById,
  removeContainers,
  removeOwned
};
