import { diagnose } from '../../src/diagnosis/diagnose.ts';
import { openTree } from '../../src/files/tree.ts';
import { loadScenarios } from '../../src/scenario/load.ts';

const NOTHING = openTree('/nonexistent');

/** The diagnosis of a record with no log, in which a step's excerpt is all that it printed. */
export function diagnoseRecord(record, { scenario, ...ended } = {}) {
  const [standIn] = loadScenarios(undefined, { names: [] });
  return diagnose(
    { record, scenario: { ...standIn, ...scenario }, target: { name: 'app' }, tree: NOTHING, ...ended },
    NOTHING,
  );
}
