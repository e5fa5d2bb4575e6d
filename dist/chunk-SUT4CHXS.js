import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  counted,
  placeText
} from "./chunk-YWFXBKXG.js";

// src/report/base-wording.ts
var STANDINGS = {
  works: "The steps pass there and here.",
  "broken-here": "Broken here: the base does not have this failure.",
  "already-broken": "Already broken on the base, at the same step.",
  fixed: "Fixed here: the base does not pass.",
  unknown: ""
};
var DIFFERENCE_LABELS = {
  "step-broke": "broke",
  "step-fixed": "fixed",
  "script-added": "new script",
  "script-changed": "changed script",
  "host-added": "new host",
  "env-key-added": "new env key",
  "scenario-widened": "widened",
  slower: "slower",
  faster: "faster"
};
function baseName({ ref, commit, runId, reused }) {
  const short = commit?.slice(0, 7);
  const name = short === void 0 ? ref : commit?.startsWith(ref) ? short : `${ref} at ${short}`;
  return runId === void 0 ? name : `${name}, ${reused ? "reusing run" : "run"} ${runId}`;
}
function standingLine({ standing, differences, caveats }) {
  const found = `${counted(differences.length, "difference")}.`;
  const none = caveats.length > 0 ? "The comparison is not complete." : "No difference was found.";
  return `${STANDINGS[standing]} ${differences.length > 0 ? found : none}`.trim();
}
function differenceLine({ message, place }) {
  return place ? `${message} [${placeText(place)}]` : message;
}
function isWelcome({ kind }) {
  return kind === "step-fixed" || kind === "faster";
}

export {
  DIFFERENCE_LABELS,
  baseName,
  standingLine,
  differenceLine,
  isWelcome
};
