import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderHtml
} from "./chunk-BIN27NJ2.js";
import "./chunk-5CYPY2X2.js";
import "./chunk-OTV27O5Z.js";
import "./chunk-TJ7BPP5H.js";
import "./chunk-BV2PMW53.js";
import "./chunk-SIXZLVWQ.js";
import "./chunk-IWETKDN2.js";
import "./chunk-26BOWOST.js";
import "./chunk-G4IGTSMO.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-XEL2UV7G.js";
import "./chunk-VA35IVHB.js";
export {
  renderHtml
};
