import type { ReviewSummary, Risk, RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { wentWell } from '../evidence/verdict.ts';
import { defusedJson } from './defuse.ts';
import { scenarioNotes } from './wording.ts';
import { reviewsOf } from './projects.ts';

type Finding = ReviewSummary['findings'][number];

const LEVELS: Record<Risk, string> = { high: 'error', medium: 'warning', low: 'note' };
const WORST_FIRST: Risk[] = ['high', 'medium', 'low'];

/** The install review's findings as SARIF 2.1.0. It is one run, as code scanning takes one for each tool. */
export function renderSarif({ runId, scenarios }: RunRecord): string {
  const findings = distinctFindings(scenarios);
  const ids = [...new Set(findings.map(({ finding }) => finding.rule))];
  const run = {
    tool: { driver: { name: 'Firstrun', rules: ids.map((id) => rule(id, findings)) } },
    invocations: [
      {
        // An empty list of results must not read as a clean review where there was none.
        executionSuccessful: scenarios.length > 0 && scenarios.every((one) => one.review || wentWell(one)),
        toolExecutionNotifications: [
          ...scenarios.flatMap((one) => notifications('warning', one, gaps(one))),
          ...scenarios.flatMap((one) => notifications('note', one, scenarioNotes(one))),
        ],
      },
    ],
    results: findings.map(({ finding, repo, names }) => ({
      ruleId: finding.rule,
      ruleIndex: ids.indexOf(finding.rule),
      level: LEVELS[finding.severity],
      message: { text: plainMessage(finding.message) },
      locations: [{ physicalLocation: location(finding) }],
      properties: { repo, scenarios: names },
    })),
    properties: { runId },
  };
  return defusedJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}

interface Found {
  finding: Finding;
  repo: string;
  names: string[];
}

/** Scenarios of one repository share their findings. */
function distinctFindings(scenarios: ScenarioRecord[]): Found[] {
  const found = new Map<string, Found>();
  for (const { name, repo, review } of scenarios.flatMap(reviewsOf).map(({ scenario }) => scenario)) {
    for (const finding of review?.findings ?? []) {
      const key = JSON.stringify([repo, finding]);
      found.set(key, { finding, repo, names: [...new Set([...(found.get(key)?.names ?? []), name])] });
    }
  }
  return [...found.values()];
}

function rule(id: string, found: Found[]): object {
  const own = found.map(({ finding }) => finding).filter((finding) => finding.rule === id);
  const worst = WORST_FIRST.find((risk) => own.some(({ severity }) => severity === risk)) ?? 'low';
  return {
    id,
    shortDescription: { text: `Install review: ${id}` },
    fullDescription: { text: `Before the install ran, Firstrun's review found a case of its rule ${id}.` },
    help: { text: `See ${own[0]?.docs} in Firstrun's manual.` },
    defaultConfiguration: { level: LEVELS[worst] },
  };
}

function location({ file, line }: Finding): object {
  // The round trip replaces half a surrogate pair, which has no percent form.
  const uri = Buffer.from(file).toString().split('/').filter(Boolean).map(encodeURIComponent).join('/');
  const region = line !== undefined && line >= 1 ? { region: { startLine: line } } : {};
  return { artifactLocation: { uri: uri || '.', uriBaseId: '%SRCROOT%' }, ...region };
}

function gaps({ review, reviews }: ScenarioRecord): string[] {
  return review
    ? (reviews ?? [review]).flatMap(({ unseen }) => unseen).map((line) => `not seen: ${line}`)
    : ['no install review was made'];
}

function notifications(level: string, { name }: ScenarioRecord, lines: string[]): object[] {
  return lines.map((line) => ({ level, message: { text: plainMessage(`${name}: ${line}`) } }));
}

/** SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
function plainMessage(text: string): string {
  return text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}
