export function aStep(fields = {}) {
  const ran = { status: 'passed', attempts: 1, exitCode: 0, durationMs: 1200 };
  return { id: 'test', action: 'test', command: 'npm test', detected: false, ...ran, ...fields };
}

export function aDenial(fields = {}) {
  const counts = { count: 1, bytesSent: 0, bytesReceived: 0 };
  return { step: 'test', host: 'cdn.example.com', port: 443, group: null, decision: 'denied', ...counts, ...fields };
}

export function aScenario({ connections = [], ...fields } = {}) {
  return {
    name: 'main',
    intent: null,
    repo: 'acme/app',
    ref: null,
    commit: 'a'.repeat(40),
    directory: '.',
    verdict: 'passed',
    manager: 'npm',
    allow: ['test'],
    retries: 0,
    durationMs: 1500,
    isolation: { level: 'enforced', limits: ['The kernel is shared.'] },
    dependencyNetwork: false,
    installScripts: 'not-run',
    network: { hostGroups: [], connections, lookups: [], unlisted: 0 },
    steps: [aStep()],
    notices: [],
    ...fields,
  };
}

export function aRecord(scenarios, verdict = scenarios[0].verdict) {
  const times = { startedAt: '2026-01-01T00:00:00.000Z', finishedAt: '2026-01-01T00:00:02.000Z' };
  return { schemaVersion: 1, runId: '7-1-abc123', ...times, verdict, scenarios };
}

export function aBase(fields = {}) {
  const same = { standing: 'works', caveats: [], differences: [] };
  return { ref: 'main', commit: 'b'.repeat(40), verdict: 'passed', reused: false, ...same, ...fields };
}

export function aDifference(kind, fields = {}) {
  return { kind, subject: 'subject', message: `Something ${kind}`, ...fields };
}
