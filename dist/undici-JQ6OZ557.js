import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-2POH2OEE.js";
import "./chunk-VA35IVHB.js";
export default require_undici();
