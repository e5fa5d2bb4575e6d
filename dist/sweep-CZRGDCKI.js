import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  dropCopy,
  removeDatabaseCopy
} from "./chunk-C7BSSJKX.js";
import "./chunk-WGSWPYJA.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-73QZHYNX.js";
import "./chunk-VA35IVHB.js";
export {
  dropCopy,
  removeDatabaseCopy
};
