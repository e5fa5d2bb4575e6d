import { posix } from 'node:path';
import { saveEnv } from '../../envfile/save.ts';
import { keyVariables } from '../../providers/keys.ts';
import type { ScenarioRun } from '../context.ts';
import type { ActiveStep, StepResult, StepContext } from './types.ts';

export async function runEnvSave(
  { scenario, folders, redactor }: ScenarioRun,
  { reviewer, wiring, sandboxes }: StepContext,
  step: ActiveStep,
): Promise<StepResult> {
  const { log } = step;
  const sandbox = wiring.namesResource(step) ? await sandboxes.open() : undefined;
  const values = { ...wiring.variablesOf(step, sandbox), ...keyVariables(scenario, step.action) };
  const only = step.readme?.template;
  const { files, secrets } = saveEnv(
    folders.repo,
    only ? posix.dirname(only) : step.directory,
    values,
    only,
    (key, value) => wiring.isServed(key, value),
  );
  for (const secret of secrets) redactor.add(secret);
  if (files.length === 0) return { status: 'failed', why: { code: 'no-env-template' } };
  reviewer.savedEnv.add(files);
  for (const { file, template, written, filled, generated, missing } of files) {
    log.note(
      written ? `Wrote ${file}${template ? ` from ${template}` : ''}.` : `${file} is already there, and was kept.`,
    );
    const lists = { 'Filled from the scenario': filled, Generated: generated, 'Still need a value': missing };
    for (const [title, keys] of Object.entries(lists)) if (keys.length > 0) log.note(`${title}: ${keys.join(', ')}`);
  }
  return { status: 'passed', envFiles: files };
}
