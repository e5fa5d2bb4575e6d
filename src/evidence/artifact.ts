import type { RunRecord } from './record.ts';
import { evidenceFiles } from './store.ts';

export interface Retention {
  passedDays: number;
  failedDays: number;
}

/** Uploads the run's evidence files, and nothing else of its folder, to the current workflow run. Returns the id. */
export async function uploadEvidence(record: RunRecord, runDir: string, retention: Retention): Promise<number> {
  const { DefaultArtifactClient } = await import('@actions/artifact');
  const passed = record.verdict === 'passed' || record.verdict === 'planned';
  const name = `firstrun-${record.runId}-${passed ? 'pass' : 'fail'}`;
  const retentionDays = passed ? retention.passedDays : retention.failedDays;
  const { id } = await new DefaultArtifactClient().uploadArtifact(name, evidenceFiles(runDir), runDir, {
    retentionDays,
  });
  if (id === undefined) throw new Error(`The artifact service gave ${name} no id.`);
  return id;
}
