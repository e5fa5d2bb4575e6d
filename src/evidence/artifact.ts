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
  const client = new DefaultArtifactClient();
  const { id } = await orUncaught(client.uploadArtifact(name, evidenceFiles(runDir), runDir, { retentionDays }));
  if (id === undefined) throw new Error(`The artifact service gave ${name} no id.`);
  return id;
}

/** The library throws a zip error from an event handler, where it would end the process and fail a passed run. */
function orUncaught<T>(upload: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    process.on('uncaughtException', reject);
    void upload.then(resolve, reject).finally(() => process.off('uncaughtException', reject));
  });
}
