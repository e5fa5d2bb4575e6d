import { join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../errors.ts';
import { uploadEvidence } from '../evidence/artifact.ts';
import type { RunRecord } from '../evidence/record.ts';
import { RECORD_FILE, runDirectory } from '../evidence/store.ts';
import { renderMarkdown } from '../report/markdown.ts';
import { annotate, runnerLog } from './commands.ts';
import type { Workflow } from './context.ts';
import { type Handover, saveHandover } from './handover.ts';

export function reportPath({ stateDir, runId }: Handover): string {
  return join(runDirectory(stateDir, runId), RECORD_FILE);
}

/** Trouble here warns, and never changes the verdict. */
export async function publishSummary(record: RunRecord, handover: Handover): Promise<void> {
  try {
    await core.summary.addRaw(renderMarkdown(record)).write();
    handover.summarised = true;
    saveHandover(handover);
  } catch (error) {
    annotate({ level: 'warning', title: 'The job summary was not written', message: messageOf(error) });
  }
}

/** Trouble here warns, and never changes the verdict. */
export async function publishEvidence(
  record: RunRecord,
  handover: Handover,
  { serverUrl, repository, runId }: Workflow,
): Promise<{ id: number; url: string } | undefined> {
  runnerLog.open('Upload the evidence');
  try {
    const id = await uploadEvidence(record, runDirectory(handover.stateDir, handover.runId), handover.retention);
    handover.uploaded = true;
    saveHandover(handover);
    return { id, url: `${serverUrl}/${repository}/actions/runs/${runId}/artifacts/${id}` };
  } catch (error) {
    const message = `${messageOf(error)}\nThe verdict stands. Until the job ends, the report is ${reportPath(handover)}`;
    annotate({ level: 'warning', title: 'The evidence was not uploaded', message });
    return undefined;
  } finally {
    runnerLog.close();
  }
}
