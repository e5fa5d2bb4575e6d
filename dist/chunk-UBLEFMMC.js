import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  originText
} from "./chunk-YWFXBKXG.js";
import {
  decidingStep,
  wentWell
} from "./chunk-XRXCVKYW.js";

// src/report/story.ts
var MOST_LISTED = 4;
function storyOf(scenario) {
  const step = wentWell(scenario) ? void 0 : decidingStep(scenario.steps);
  const denied = scenario.network.connections.filter(
    (one) => one.step === step?.id && one.decision === "denied" && !one.ignored
  );
  const said = [scenario.help, step?.help].filter((help) => help !== void 0);
  const askers = denied.filter(({ origin }) => originText(origin)).map(({ host, origin }) => `The denied request to ${host} seems to come from ${originText(origin)}.`);
  return {
    step,
    reason: scenario.reason ?? step?.reason,
    askers: firstFew(askers),
    remedies: firstFew(said.length > 0 ? said : denied.flatMap(({ help }) => help ?? [])),
    excerpt: withoutRepeats(step?.excerpt ?? [])
  };
}
function firstFew(lines) {
  return [...new Set(lines)].slice(0, MOST_LISTED);
}
function withoutRepeats(lines) {
  const runs = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs.map(({ line, count }) => count > 1 ? `${line}  [${count} times]` : line);
}

export {
  storyOf
};
