import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderHtml
} from "./chunk-UZCLNEQ2.js";
import "./chunk-ELWZEFKG.js";
import "./chunk-UBLEFMMC.js";
import "./chunk-YWFXBKXG.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-ACURF5UJ.js";
import "./chunk-5FBRBKHS.js";
import "./chunk-CZVR64SV.js";
import "./chunk-BV2PMW53.js";
import "./chunk-SIXZLVWQ.js";
import "./chunk-XRXCVKYW.js";
import "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";
export {
  renderHtml
};
