// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/doctor/profile/nearest.ts
import { distance } from "fastest-levenshtein";
function gapBetween(a, b) {
  const fold = (name) => name.toLowerCase().replace(/[-_\s]/g, "");
  return distance(fold(a), fold(b));
}
function nearestName(name, known) {
  return known.toSorted((a, b) => gapBetween(name, a) - gapBetween(name, b))[0];
}

export {
  gapBetween,
  nearestName
};
//# sourceMappingURL=chunk-doctor-profile-nearest.js.map
