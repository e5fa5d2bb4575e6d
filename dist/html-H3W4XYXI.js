import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderHtml
} from "./chunk-A37DABQS.js";
import "./chunk-D6XLZZAV.js";
import "./chunk-FXBQ56RD.js";
import "./chunk-5FBRBKHS.js";
import "./chunk-CZVR64SV.js";
import "./chunk-BV2PMW53.js";
import "./chunk-JFETYFVJ.js";
import "./chunk-UBLEFMMC.js";
import "./chunk-SUT4CHXS.js";
import "./chunk-YWFXBKXG.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-XRXCVKYW.js";
import "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";
export {
  renderHtml
};
