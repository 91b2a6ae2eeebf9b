// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Probe
} from "./chunk-harness-compat-probe.js";
import "./chunk-generated-harness.js";
import "./chunk-generated-chinese.js";
export {
  Probe
};
