import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  hostPolicy
} from "./chunk-EAG77FB5.js";

// src/run/step-policy.ts
function policyFor({ scenario, plan, run, extras }, action) {
  const claims = extras.flatMap((extra) => extra.claims);
  return hostPolicy(action, scenario.network, plan.project?.registryGroup, run.runner.registries, claims);
}

export {
  policyFor
};
