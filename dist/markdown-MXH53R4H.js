import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-WLMSP3Q2.js";
import "./chunk-26BOWOST.js";
import "./chunk-G4IGTSMO.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-XEL2UV7G.js";
import "./chunk-VA35IVHB.js";
export {
  renderMarkdown
};
