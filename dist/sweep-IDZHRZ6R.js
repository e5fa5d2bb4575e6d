import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dropCopy,
  removeDatabaseCopy
} from "./chunk-TZSKI4U6.js";
import "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";
export {
  dropCopy,
  removeDatabaseCopy
};
