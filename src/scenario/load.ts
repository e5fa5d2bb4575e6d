import { type Caller, selectScenarios } from './caller.ts';
import { readDocument } from './document.ts';
import { explainIssues } from './explain.ts';
import { checkCounts, checkPatternSizes } from './limits.ts';
import { scenarioError } from './problems.ts';
import { resolveScenarios } from './resolve.ts';
import type { Scenario } from './scenario.ts';
import { fileSchema } from './schema.ts';
import type { ScenarioSource } from './source.ts';

export type { Caller } from './caller.ts';
export { findScenarioFile, readScenarioSource, SCENARIO_FILES, type ScenarioSource } from './source.ts';

/** The scenarios that the caller asked for. Without a source there is one, `default`, with detected steps. */
export function loadScenarios(source: ScenarioSource | undefined, caller: Caller): Scenario[] {
  const scenarios = source
    ? readScenarios(source, caller)
    : resolveScenarios({ scenarios: { default: {} } }, caller, () => undefined);
  return selectScenarios(scenarios, caller);
}

function readScenarios(source: ScenarioSource, caller: Caller): Scenario[] {
  const { file } = source;
  const document = readDocument(source);
  checkPatternSizes(file, document.data);
  // Compiling a parser does not pay for one use.
  const parsed = fileSchema.safeParse(document.data, { reportInput: true, jitless: true });
  const problems = [...document.problems, ...(parsed.success ? [] : explainIssues(parsed.error.issues, document))];
  if (!parsed.success || problems.length > 0) throw scenarioError(file, problems);
  checkCounts(file, parsed.data);
  return resolveScenarios(parsed.data, caller, (path) => ({ file, line: document.lineOf(path) }));
}
