import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { formatDuration } from '../scenario/units.ts';
import { scenarioBlocks, statusLabel, tableBlocks } from './markdown-scenario.ts';
import { code, text } from './markdown-text.ts';

// GitHub drops a summary above 1 MiB whole.
const MOST_BYTES = 1_000_000;
const CUT_SHORT = 'This summary is cut short. `report.json` has everything.';

/** The job summary. Text from a repository or a step stays text. */
export function renderMarkdown(record: RunRecord): string {
  const { scenarios } = record;
  const troubleFirst = scenarios.toSorted((a, b) => Number(wentWell(a)) - Number(wentWell(b)));
  return fit([
    `## Firstrun: ${statusLabel(record.verdict)}`,
    `Run ${code(record.runId)}${record.finishedAt === null ? ' did not finish. This is its last saved state.' : ''}`,
    ...(scenarios.length > 1 ? tableBlocks(['Scenario', 'Verdict', 'Time'], troubleFirst.map(overviewRow)) : []),
    ...troubleFirst.flatMap(scenarioBlocks),
  ]);
}

function overviewRow({ name, verdict, durationMs }: ScenarioRecord): string[] {
  return [text(name), statusLabel(verdict), formatDuration(durationMs)];
}

function wentWell({ verdict }: ScenarioRecord): boolean {
  return verdict === 'passed' || verdict === 'planned';
}

/** Cuts between blocks, so that no fence is left open. */
function fit(blocks: string[]): string {
  let markdown = '';
  let bytes = 0;
  for (const block of blocks) {
    bytes += Buffer.byteLength(block) + 2;
    if (bytes > MOST_BYTES) return `${markdown}${CUT_SHORT}\n`;
    markdown += `${block}\n\n`;
  }
  return markdown;
}
