import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cleanMachine
} from "./chunk-472JY4ZW.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-BVPH7IJU.js";
import "./chunk-VA35IVHB.js";
export {
  cleanMachine
};
