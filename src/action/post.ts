import { existsSync, rmSync } from 'node:fs';
import { messageOf } from '../errors.ts';
import { readRecord } from '../evidence/store.ts';
import { writeAtomically } from '../files/atomic.ts';
import { annotate } from './commands.ts';
import { readWorkflow } from './context.ts';
import { readHandover } from './handover.ts';
import { publishEvidence, publishSummary, reportPath } from './publish.ts';

try {
  await finishUp(process.env);
} catch (error) {
  annotate({ level: 'warning', title: 'Firstrun could not finish up', message: messageOf(error) });
}

/** Does what the main step left undone because it was cancelled, killed, or turned away by the artifact service. */
async function finishUp(env: NodeJS.ProcessEnv): Promise<void> {
  const handover = readHandover();
  if (!handover) return;
  if (!handover.uploaded && existsSync(reportPath(handover))) {
    const record = readRecord(handover.stateDir, handover.runId);
    // A main step that was killed left its record unfinished.
    writeAtomically(reportPath(handover), `${JSON.stringify(record, null, 2)}\n`);
    if (!handover.summarised) await publishSummary(record, handover);
    await publishEvidence(record, handover, readWorkflow(env));
  }
  rmSync(handover.fetchFolder, { recursive: true, force: true });
}
