import * as core from '@actions/core';
import type { Selection } from '../evidence/retention.ts';
import { namesRun } from '../evidence/run-id.ts';
import type { Repository } from '../github/client.ts';
import { cleaningLines } from '../report/cleaning.ts';
import { block, text } from '../report/markdown-text.ts';
import { counted } from '../report/wording.ts';
import { annotate, runnerLog } from './commands.ts';
import type { Inputs } from './inputs.ts';
import { writeSummary } from './publish.ts';

/** The step fails where something that should have gone is still there. */
export async function cleanMode(inputs: Inputs, repo: Repository, signal: AbortSignal): Promise<void> {
  const { cleanArtifacts } = await import('../github/clean.ts');
  const { dryRun, retention } = inputs;
  const cleaning = await cleanArtifacts(repo, selectionOf(inputs), retention, { dryRun, signal });
  const { deletedCount, freedBytes, left, problems } = cleaning;
  const lines = cleaningLines(cleaning);
  runnerLog.line(lines.join('\n'));
  core.setOutput('deleted-count', deletedCount);
  core.setOutput('freed-bytes', freedBytes);
  if (left.length > 0) {
    process.exitCode = core.ExitCode.Failure;
    annotate({
      level: 'error',
      title: `The clean left ${counted(left.length, 'removal')} undone`,
      message: problems.join('\n'),
    });
  }
  const heading = `## Firstrun: ${dryRun ? 'would delete' : 'deleted'} ${counted(deletedCount, 'artifact')}`;
  // The list is cut short in the summary, so the outcome stands above it.
  const listed = lines.slice(0, -1 - problems.length);
  const blocks = [heading, ...lines.slice(listed.length).map(text), ...(listed.length > 0 ? [block(listed)] : [])];
  await writeSummary(`${blocks.join('\n\n')}\n`);
}

function selectionOf({ all, runId: id }: Inputs): Selection {
  if (id === undefined) return { by: all ? 'all' : 'policy' };
  return { by: 'run', matches: (runId) => namesRun(id, runId) };
}
