import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cleanMachine
} from "./chunk-WGSWPYJA.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-73QZHYNX.js";
import "./chunk-VA35IVHB.js";
export {
  cleanMachine
};
