import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  renderMarkdown
} from "./chunk-HZ2XP65L.js";
import "./chunk-WGSWPYJA.js";
import "./chunk-RPWME6EJ.js";
import "./chunk-73QZHYNX.js";
import "./chunk-VA35IVHB.js";
export {
  renderMarkdown
};
