import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-CROQJVRK.js";
import "./chunk-UBLEFMMC.js";
import "./chunk-SUT4CHXS.js";
import "./chunk-YWFXBKXG.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-XRXCVKYW.js";
import "./chunk-VA35IVHB.js";
export {
  renderMarkdown
};
