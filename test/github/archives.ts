import { strToU8, zipSync } from 'fflate';
import { aRecord, aScenario, aStep } from '../action/records.ts';

/** A file is text, an object for JSON, or `[text, fflate's options]`. */
export function zipOf(files) {
  const bytes = (value) => strToU8(typeof value === 'string' ? value : JSON.stringify(value));
  const entry = (value) => (Array.isArray(value) ? [bytes(value[0]), value[1]] : bytes(value));
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, value]) => [path, entry(value)]))));
}

/** Gives the stand-in the artifacts of a run with one scenario. */
export function addEvidence(
  api,
  runId,
  verdict,
  { name = 'web', logs = true, expired = false, step = {}, files = {} } = {},
) {
  const steps = [aStep({ status: verdict, log: `${name}/logs/test.log`, ...step })];
  const record = { ...aRecord([aScenario({ name, verdict, steps })]), runId };
  const full = logs ? { [`${name}/logs/test.log`]: `all of ${runId}` } : {};
  const add = (part, content) => api.addArtifact({ name: `firstrun-${runId}-${part}`, zip: zipOf(content), expired });
  if (verdict === 'passed' || verdict === 'planned') return add('pass', { 'report.json': record, ...full, ...files });
  add('fail', { 'report.json': record, [`${name}/tails/test.log`]: `end of ${runId}`, ...files });
  if (logs) add('fail-logs', full);
}
