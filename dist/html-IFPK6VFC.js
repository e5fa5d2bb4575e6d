import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderHtml
} from "./chunk-PBOB2PME.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-JNPHIUPM.js";
import "./chunk-VA35IVHB.js";
export {
  renderHtml
};
