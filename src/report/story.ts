import { isNotableDenial } from '../evidence/denials.ts';
import type { Connection, Failure, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { wentWell } from '../evidence/verdict.ts';
import { fixBlock } from './fixes.ts';
import { failuresOf } from './projects.ts';
import { denialLine, originText } from './wording.ts';

/** Why something failed, and the lines that show it. */
export interface Explanation {
  step?: StepRecord;
  /** Such as `Cause (host-denied): …`. */
  cause?: string;
  /** The cause's section in the manual. */
  docs?: string;
  /** The step's denied hosts that the cause does not tell of. */
  denials: string[];
  excerpt: string[];
  /** What to do, where no fix says it. */
  remedies: string[];
}

/** What every view says first about a scenario, in this order: what failed, why, and what to do. */
export interface Story {
  reason?: string;
  /** That of the step that decided, and then one for each other project that failed. */
  explanations: Explanation[];
  fixes: string[];
  /** All fixes as YAML to paste. */
  block?: string;
}

export const HOW_TO_APPLY = 'Paste this, or let `firstrun fix` apply it after a run in your checkout.';

const MOST_LISTED = 4;
const MOST_FIXES = 10;

const KINDS: Record<Failure['kind'], string> = {
  repository: 'No cause was recorded',
  'missing-tool': 'Most likely a missing tool',
  policy: 'Most likely a policy denial',
  infrastructure: 'Most likely the infrastructure',
};

export function storyOf(scenario: ScenarioRecord): Story {
  const failures = wentWell(scenario) ? [] : failuresOf(scenario);
  const fixes = (scenario.fixes ?? []).map(({ summary }) => summary);
  return {
    reason: scenario.reason ?? failures[0]?.step?.reason,
    explanations: failures.map(({ step, failure }, index) => explain(scenario, step, failure, index === 0)),
    fixes: firstFew(fixes, MOST_FIXES),
    block: fixBlock(scenario),
  };
}

/** An explanation and the fixes as plain lines, for a view that has no layout of its own. */
export function storyLines(explanation: Explanation | undefined, story?: Story): string[] {
  const { cause, docs, denials = [], excerpt = [], remedies = [] } = explanation ?? {};
  return [
    ...(cause ? [docs ? `${cause} (see ${docs})` : cause] : []),
    ...excerpt,
    ...denials,
    ...remedies,
    ...(story?.fixes ?? []).map((fix) => `Fix: ${fix}`),
    ...(story?.block ? [HOW_TO_APPLY, story.block] : []),
  ];
}

/** The lines that would allow these hosts. A fix has a narrower grant, or knows that none would help. */
export function grantLines({ fixes = [], failure }: ScenarioRecord, connections: Connection[]): string[] {
  const isAboutHosts = failure?.cause === 'host-denied' || failure?.cause === 'private-registry';
  if (fixes.some(({ scenario }) => scenario?.network ?? scenario?.clone) || (isAboutHosts && fixes.length > 0))
    return [];
  const lines = connections.filter(isNotableDenial).flatMap(({ help }) => help ?? []);
  return [...new Set(lines)].map((line) => `To allow it, add to the scenario:  ${line}`);
}

export function causeDocs(code: string): string {
  return `docs/causes.md#${code}`;
}

function explain(
  scenario: ScenarioRecord,
  step: StepRecord | undefined,
  failure: Failure | undefined,
  isDeciding: boolean,
): Explanation {
  const denied = scenario.network.connections.filter((one) => one.step === step?.id && isNotableDenial(one));
  const excerpt = withoutRepeats(step?.excerpt ?? []);
  const cause = failure && causeLine(failure, [scenario.reason, step?.reason, step && `${step.id}: ${step.reason}`]);
  // Where no entry would allow the host, the denial's own reason is news.
  const isTold = ({ host, origin, help }: Connection): boolean =>
    help !== undefined && [host, originText(origin)].every((part) => cause?.includes(part));
  const isUnknown = failure?.cause === 'unknown';
  const said = [isDeciding ? scenario.help : undefined, step?.help].flatMap((help) => help ?? []);
  const remedies =
    isDeciding && fixesSayIt(scenario, step) ? [] : said.length > 0 ? said : grantLines(scenario, denied);
  return {
    step,
    cause: isUnknown ? `Cause unknown${excerpt.length > 0 ? '; the log ends:' : '.'}` : cause,
    docs: failure?.cause === undefined || isUnknown ? undefined : causeDocs(failure.cause),
    denials: firstFew(denied.filter((one) => isUnknown || !isTold(one)).map(denialLine)),
    excerpt,
    remedies: firstFew(remedies.filter((help) => !scenario.fixes?.some(({ summary }) => summary.includes(help)))),
  };
}

/** It leaves out the reason, which is `told` already. Older evidence has only the kind. */
function causeLine({ kind, cause, evidence }: Failure, told: (string | undefined)[]): string {
  if (cause === undefined) return `${KINDS[kind]}: ${evidence}`;
  if (told.some((reason) => evidence === reason || evidence.endsWith(`: ${reason}`))) return `Cause: ${cause}`;
  const repeated = told.map((reason) => `${reason}, and `).find((start) => evidence.startsWith(start));
  return `Cause (${cause}): ${evidence.slice(repeated?.length)}`;
}

/** The help of these failures is lines for the scenario, which their fixes have too. Without a file, it is a flag. */
function fixesSayIt({ fixes = [], failure, place }: ScenarioRecord, step: StepRecord | undefined): boolean {
  const isLines =
    failure?.cause === 'service-missing' || (failure?.cause === 'action-not-allowed' && place !== undefined);
  return fixes.length > 0 && (isLines || step?.failFastOperation === 'network-connect');
}

function firstFew(lines: string[], most = MOST_LISTED): string[] {
  const all = [...new Set(lines)];
  return all.length > most ? [...all.slice(0, most), `report.json has ${all.length - most} more.`] : all;
}

/** Older evidence has its repeats still. */
function withoutRepeats(lines: string[]): string[] {
  const runs: { line: string; count: number }[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.line === line) last.count++;
    else runs.push({ line, count: 1 });
  }
  return runs.map(({ line, count }) => (count > 1 ? `${line}  [${count} times]` : line));
}
