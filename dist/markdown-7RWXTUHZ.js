import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-3KFKCPIL.js";
import "./chunk-PBOB2PME.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-JNPHIUPM.js";
import "./chunk-VA35IVHB.js";
export {
  renderMarkdown
};
