import { aDenial, aRecord, aScenario, aStep } from '../action/records.ts';

export function aReview(fields = {}) {
  return { digest: 'sha256:abc', risk: 'high', approved: false, scripts: [], findings: [], unseen: [], ...fields };
}

export function aFinding(fields = {}) {
  const place = { file: 'scripts/setup.sh', line: 3 };
  return {
    rule: 'a-rule',
    severity: 'high',
    message: 'It runs a download.',
    docs: 'docs/review.md',
    ...place,
    ...fields,
  };
}

/** A failed run with every part of the record filled, and `text` in each place that holds text. */
export function recordSaying(text) {
  const said = { reason: text, help: text, place: { file: text, line: 1 } };
  const step = aStep({
    id: text,
    command: text,
    status: 'failed',
    excerpt: [text],
    log: 'main/logs/step.log',
    ready: text,
    startedAt: '2026-01-01T00:00:00.000Z',
    envFiles: [{ file: text, written: true, missing: [text] }],
    timeline: [{ type: 'pause', target: text, atMs: 5, durationMs: 5 }],
    ...said,
  });
  const connections = [aDenial({ step: text, host: text, group: text, origin: { package: text }, ...said })];
  const scenario = aScenario({
    name: text,
    intent: text,
    repo: text,
    verdict: 'failed',
    steps: [step],
    failure: { kind: 'policy', evidence: text },
    fixes: [{ summary: text, grants: false, scenario: { env: { [text]: text } } }],
    changes: { files: [{ path: text, status: 'added' }], unlisted: 2 },
    network: { hostGroups: [text], connections, lookups: [{ step: text, host: text }], unlisted: 1 },
    providers: [
      { name: text, mode: 'fake', requests: [{ step: text, method: text, path: text }], refused: 0, unlisted: 0 },
    ],
    review: aReview({
      digest: text,
      scripts: [{ package: text, version: text, event: text, command: text, file: text }],
      findings: [aFinding({ rule: text, file: text, message: text })],
      unseen: [text],
    }),
    base: {
      ref: text,
      commit: null,
      verdict: null,
      runId: text,
      reused: false,
      standing: 'unknown',
      caveats: [text],
      differences: [{ kind: 'host-added', subject: text, message: text, place: said.place, fails: true }],
    },
    retryDecisions: [{ cause: text, retried: false, reason: text, changedPaths: [text] }],
    notices: [{ level: 'warning', message: text, ...said }],
    isolation: { level: 'enforced', limits: [text] },
    ...said,
  });
  return { ...aRecord([scenario]), runId: text };
}
