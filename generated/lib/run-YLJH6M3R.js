// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  run
} from "./chunk-NHDKP5LJ.js";
import "./chunk-ELMCPQTV.js";
import "./chunk-5KQDJPBK.js";
import "./chunk-UWBAGJIJ.js";
import "./chunk-BCTIY2QB.js";
import "./chunk-7DUPBMEV.js";
import "./chunk-W3VNOZFW.js";
import "./chunk-PESL74LJ.js";
import "./chunk-CGXDWOTF.js";
import "./chunk-MESXFP5K.js";
import "./chunk-F3ZJM6B6.js";
import "./chunk-OLWUSC3R.js";
import "./chunk-EWIVOWON.js";
import "./chunk-TGTNXCHG.js";
import "./chunk-4HAQALFC.js";
import "./chunk-K7OXADRC.js";
export {
  run
};
