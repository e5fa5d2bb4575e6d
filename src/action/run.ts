import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { readRecord } from '../evidence/open.ts';
import { randomSuffix } from '../evidence/run-id.ts';
import { wentWell } from '../evidence/verdict.ts';
import { verdictLine } from '../report/wording.ts';
import { executeRun } from '../run/run.ts';
import { annotationsFor } from './annotations.ts';
import { changeOf } from './change.ts';
import { annotate, runnerLog } from './commands.ts';
import { publishComment } from './comment.ts';
import type { Workflow } from './context.ts';
import { type Handover, saveHandover } from './handover.ts';
import type { Inputs } from './inputs.ts';
import { GroupedLog } from './log.ts';
import { publishEvidence, publishSummary, setRunOutputs } from './publish.ts';
import { buildRequest } from './request.ts';

/** `mode: run` and `mode: plan`. */
export async function runMode(
  inputs: Inputs,
  workflow: Workflow,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<void> {
  const runId = `${workflow.runId}-${workflow.attempt}-${randomSuffix()}`;
  const handover: Handover = {
    runId,
    stateDir: workflow.stateDir,
    fetchFolder: join(workflow.temp, `firstrun-project-${runId}`),
    retention: inputs.retention,
    summarised: false,
    uploaded: [],
    attempted: [],
    published: false,
  };
  saveHandover(handover);

  const log = new GroupedLog();
  const { record, runDir } = await buildRequest(inputs, workflow, { ...handover, env, signal })
    .then((request) => executeRun(request, (event) => log.show(event)))
    .finally(() => {
      log.close();
      rmSync(handover.fetchFolder, { recursive: true, force: true });
    });

  if (!wentWell(record)) process.exitCode = core.ExitCode.Failure;
  setRunOutputs(record, runDir);
  core.setOutput('scenarios', JSON.stringify(record.scenarios.map(({ name }) => name)));
  core.setOutput(
    'review-digest',
    record.scenarios
      .flatMap(({ review, reviews }) => reviews?.map(({ digest }) => digest) ?? review?.digest ?? [])
      .join(','),
  );
  const commits = [workflow.sha, changeOf(workflow)?.head ?? workflow.sha];
  const annotations = annotationsFor(record, commits);
  // setup-node and its kin register problem matchers, and a step has only ten annotations of each level.
  const hasMatchers = env.RUNNER_TOOL_CACHE && env.PATH?.includes(`${env.RUNNER_TOOL_CACHE}/`);
  if (hasMatchers && log.mayMatchProblems) handover.annotations = annotations;
  else for (const annotation of annotations) annotate(annotation);
  await publishSummary(record, handover);
  // A cancelled step has seconds to live, so its upload is left to the post step.
  const artifact = signal.aborted ? undefined : await publishEvidence(record, handover, workflow);
  core.setOutput('artifact-id', artifact?.id ?? '');
  core.setOutput('artifact-url', artifact?.url ?? '');
  if (inputs.comment && !signal.aborted) {
    await publishComment(readRecord(workflow.stateDir, runId), inputs, workflow, signal);
  }
  runnerLog.line(verdictLine(record));
}
