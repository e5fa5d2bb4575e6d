import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/evidence/verdict.ts
var WORST_FIRST = ["cancelled", "crashed", "failed", "blocked", "running", "planned", "passed"];
function runVerdict(scenarios) {
  return WORST_FIRST.find((status) => scenarios.some(({ verdict }) => verdict === status)) ?? "blocked";
}
function decidingStep(steps) {
  return steps.find(
    ({ status, excused, continued }) => status !== "passed" && status !== "planned" && !excused && !continued
  );
}
function closeUnfinished({ steps, verdict, reason }) {
  for (const step of steps) {
    if (step.status === "running") Object.assign(step, { status: verdict, reason });
    if (step.status === "planned")
      Object.assign(step, { status: "blocked", reason: "not run, because the scenario had ended" });
  }
}
function closeAbandoned(record) {
  const cancelled = record.verdict === "cancelled";
  for (const scenario of record.scenarios.filter(({ verdict }) => verdict === "running")) {
    scenario.verdict = cancelled ? "cancelled" : "crashed";
    scenario.reason = cancelled ? "The run was cancelled." : "Firstrun itself was killed, or its machine stopped.";
    for (const step of scenario.steps) if (step.status === "running" && !cancelled) step.crash = "runner";
    closeUnfinished(scenario);
  }
  record.verdict = cancelled ? "cancelled" : runVerdict(record.scenarios);
}
function wentWell({ verdict }) {
  return verdict === "passed" || verdict === "planned";
}

export {
  runVerdict,
  decidingStep,
  closeUnfinished,
  closeAbandoned,
  wentWell
};
