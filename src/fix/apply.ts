import { UserError } from '../errors/errors.ts';
import { foreignKey, type ScenarioKeys } from '../evidence/fixes.ts';
import type { Fix, ScenarioRecord } from '../evidence/record.ts';
import { entriesAt, listAt, textAt, valueAt } from '../files/values.ts';
import { readDocument } from '../scenario/document.ts';
import { loadScenarios, type ScenarioSource } from '../scenario/load.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { combine } from './combine.ts';
import { findGrants } from './grants.ts';
import { rewrite } from './rewrite.ts';

export interface FixResult {
  scenario: string;
  summary: string;
  /**
   * `proposed`: it is in the new text, and `applied` once that is written. `present`: the file has it already.
   * `needs-grant`: it was held back. `manual`: it is no change to the scenario. `refused`: it cannot go into this file.
   */
  status: 'proposed' | 'applied' | 'present' | 'needs-grant' | 'manual' | 'refused';
  /** Found from what it changes, since the stored flag could lie. */
  grants: boolean;
  /** What it grants, or why it was refused. */
  details: string[];
}

type Outcome = Pick<FixResult, 'status'> & Partial<FixResult> & { text?: string };

export const MAX_FIXES = 200;

/** The text of the scenario file with the run's fixes. Each result is known to load. */
export function applyFixes(
  source: ScenarioSource,
  ran: ScenarioRecord[],
  mayGrant: boolean,
): { text: string; fixes: FixResult[] } {
  const all = ran.flatMap((record) => (record.fixes ?? []).map((fix) => ({ record, fix })));
  if (all.length > MAX_FIXES) {
    throw new UserError(
      'usage',
      `The run has more than ${MAX_FIXES} fixes.`,
      'Run fewer scenarios at once, with --scenario.',
    );
  }
  let { text } = source;
  const fixes = all.map(({ record, fix }): FixResult => {
    const { text: edited = text, ...outcome } = applyFix({ file: source.file, text }, record, fix, mayGrant);
    text = edited;
    return { scenario: record.name, summary: fix.summary, grants: fix.grants, details: [], ...outcome };
  });
  return { text, fixes };
}

/** A run with no file had one scenario, and a file that was written since may call it otherwise. */
export function scenarioFor(source: ScenarioSource, { name, place }: ScenarioRecord): Scenario | undefined {
  const scenarios = loadScenarios(source, { names: [] });
  return scenarios.find((one) => one.name === name || (place === undefined && scenarios.length === 1));
}

function applyFix(source: ScenarioSource, record: ScenarioRecord, fix: Fix, mayGrant: boolean): Outcome {
  const refused = (why: string): Outcome => ({ status: 'refused', details: [why] });
  if (fix.scenario === undefined) return { status: 'manual' };
  const foreign = foreignKey(fix);
  if (foreign !== undefined) return refused(`It sets ${foreign}, which is never taken from evidence`);
  const before = scenarioFor(source, record);
  if (before === undefined) return refused(`${source.file} has no scenario ${record.name}`);
  if (!fitsSteps(fix.scenario, before, record)) return refused("The scenario's steps are not those of the run");

  const data = readDocument(source).data;
  const own = valueAt(data, 'scenarios', before.name);
  const stepIds = before.steps?.map(({ id }) => id) ?? [];
  const combined = combine({ own, defaults: valueAt(data, 'defaults'), stepIds }, fix.scenario);
  if (combined === own) return { status: 'present' };
  const scenarios = { ...Object.fromEntries(entriesAt(data, 'scenarios')), [before.name]: combined };
  const text = rewrite(source.text, { ...Object.fromEntries(entriesAt(data)), scenarios });
  if (text === undefined) return refused(`It cannot be written into ${source.file} without changing other keys`);

  try {
    const details = loadScenarios({ ...source, text }, { names: [before.name] }).flatMap((after) =>
      findGrants(before, after),
    );
    const grants = fix.grants || details.length > 0;
    return grants && !mayGrant
      ? { status: 'needs-grant', grants, details }
      : { status: 'proposed', grants, details, text };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return refused(`The file would not load with it: ${error.message}`);
  }
}

/** A fix's steps must be among the listed ones. In place of detected ones they must be all, or the rest would be lost. */
function fitsSteps(keys: ScenarioKeys, { steps, readme }: Scenario, record: ScenarioRecord): boolean {
  if (keys.steps === undefined) return true;
  if (readme || !Array.isArray(keys.steps)) return false;
  const given = listAt(keys.steps).map((step) => ({ id: textAt(step, 'id'), action: textAt(step, 'action') }));
  const isAmong = (list: typeof given, { id, action }: (typeof given)[number]): boolean =>
    list.some((one) => one.id === id && one.action === (action ?? one.action));
  if (steps) return given.every((step) => isAmong(steps, step));
  // The step that waits for services adds itself.
  const own = record.steps.filter(({ action, excused }) => action !== 'service' && !excused);
  return own.every((step) => step.detected && isAmong(given, step));
}
