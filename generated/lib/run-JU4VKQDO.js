// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  run
} from "./chunk-6LQNV7XQ.js";
import "./chunk-DUEDQS5J.js";
import "./chunk-5KQDJPBK.js";
import "./chunk-7MINX6KK.js";
import "./chunk-TCMSP3PF.js";
import "./chunk-YSAFTLFL.js";
import "./chunk-SGXVXPON.js";
import "./chunk-LTLEGNLT.js";
import "./chunk-3QM3YDG7.js";
import "./chunk-6KNMOXTH.js";
import "./chunk-F3ZJM6B6.js";
import "./chunk-OLWUSC3R.js";
import "./chunk-EWIVOWON.js";
import "./chunk-TGTNXCHG.js";
import "./chunk-4HAQALFC.js";
import "./chunk-7HY5WBIJ.js";
export {
  run
};
