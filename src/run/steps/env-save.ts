import { posix } from 'node:path';
import { saveEnv } from '../../envfile/save.ts';
import { keyVariables } from '../../providers/keys.ts';
import type { ActiveStep, StepResult } from '../context.ts';

export function runEnvSave({ attempt, step, log }: ActiveStep): StepResult {
  const values = { ...attempt.scenario.env, ...keyVariables(attempt.scenario, step.action) };
  const only = step.readme?.template;
  const { files, secrets } = saveEnv(attempt.folders.repo, only ? posix.dirname(only) : step.directory, values, only);
  for (const secret of secrets) attempt.run.redactor.add(secret);
  if (files.length === 0) {
    const help = 'Commit a .env.example, give the scenario `env` values, or remove the step.';
    return { status: 'failed', reason: 'there is no env template, and no value to write', help };
  }
  for (const { file, template, written, filled, generated, missing } of files) {
    log.note(
      written ? `Wrote ${file}${template ? ` from ${template}` : ''}.` : `${file} is already there, and was kept.`,
    );
    const lists = { 'Filled from the scenario': filled, Generated: generated, 'Still need a value': missing };
    for (const [title, keys] of Object.entries(lists)) if (keys.length > 0) log.note(`${title}: ${keys.join(', ')}`);
  }
  return { status: 'passed', envFiles: files };
}
