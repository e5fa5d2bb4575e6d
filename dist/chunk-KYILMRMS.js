import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/evidence/retention.ts
var DEFAULT_POLICY = { passedDays: 1, failedDays: 7, maxBytes: 5e8 };
var DAY_MS = 864e5;
function planRemovals(stored, selection, policy, now) {
  const oldestFirst = stored.filter(({ inProgress }) => !inProgress).sort((a, b) => a.createdAt - b.createdAt || (a.runId < b.runId ? -1 : 1));
  const whole = (run, why) => ({
    runId: run.runId,
    part: "whole",
    why,
    bytes: bytesOf(run)
  });
  if (selection.by !== "policy") {
    return oldestFirst.filter(({ runId }) => selection.by === "all" || selection.matches(runId)).map((run) => whole(run, "asked"));
  }
  const isExpired = (run) => now - run.createdAt >= (run.passed ? policy.passedDays : policy.failedDays) * DAY_MS;
  const removals = oldestFirst.filter(isExpired).map((run) => whole(run, "expired"));
  const living = oldestFirst.filter((run) => !isExpired(run));
  const failures = living.filter(({ passed }) => !passed);
  const candidates = [
    ...living.filter(({ passed }) => passed).map((run) => whole(run, "pass-over-cap")),
    ...failures.filter(({ bulkBytes }) => bulkBytes > 0).map(({ runId, bulkBytes }) => ({ runId, part: "bulk", why: "bulk-over-cap", bytes: bulkBytes })),
    ...failures.map((run) => whole({ ...run, bulkBytes: 0 }, "failure-over-cap"))
  ];
  let total = sum(stored.map(bytesOf)) - sum(removals.map(({ bytes }) => bytes));
  for (const candidate of candidates) {
    if (total <= policy.maxBytes) break;
    removals.push(candidate);
    total -= candidate.bytes;
  }
  return removals;
}
function summarise(stored, outcome) {
  const freedBytes = sum(outcome.removed.map(({ bytes }) => bytes));
  return {
    ...outcome,
    deletedCount: outcome.removed.length,
    freedBytes,
    remainingBytes: Math.max(0, sum(stored.map(bytesOf)) - freedBytes)
  };
}
function bytesOf({ coreBytes, bulkBytes }) {
  return coreBytes + bulkBytes;
}
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

export {
  DEFAULT_POLICY,
  planRemovals,
  summarise,
  bytesOf
};
