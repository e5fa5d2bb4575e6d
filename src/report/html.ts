import { hash } from 'node:crypto';
import type { RunRecord, ScenarioRecord } from '../evidence/record.ts';
import { wentWell } from '../evidence/verdict.ts';
import { formatDuration } from '../text/units.ts';
import {
  baseSection,
  changesSection,
  installedSection,
  isolationSection,
  noticesSection,
  retriesSection,
  reviewSection,
  servicesSection,
  toolsSection,
} from './html/findings.ts';
import { chooseLogs, type ShownLog } from './html/log-budget.ts';
import { logsSection } from './html/logs.ts';
import { badge, type Content, html, Markup, note, table } from './html/markup.ts';
import { networkSection, providersSection } from './html/network.ts';
import { SCRIPT } from './html/script.ts';
import { STYLE } from './html/style.ts';
import { timelineSection } from './html/timeline.ts';
import { verdictSection } from './html/verdict.ts';
import { proofLine } from './proof.ts';
import { reviewsOf } from './projects.ts';
import { MARKS, verdictLine } from './wording.ts';

/** report.html: one file that asks for nothing else. All that the record and the logs say stays text. */
export function renderHtml(record: RunRecord, runDir: string): string {
  const { runId, verdict, startedAt, finishedAt } = record;
  const scenarios = record.scenarios.toSorted((a, b) => Number(wentWell(a)) - Number(wentWell(b)));
  const logs = chooseLogs(scenarios, runDir);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${contentPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${MARKS[verdict]} Firstrun ${verdict}: ${runId}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>Firstrun ${scenarios.length !== 1 && badge(verdict)}</h1><p>Run <code>${runId}</code> · ${timeText(startedAt)}</p></header>
<main>
${note(finishedAt === null && 'This run did not finish. This is its last saved state.')}
${scenarios.length !== 1 && overview(record, scenarios)}
${scenarios.map((scenario, index) => article(scenario, index, runId, logs))}
${logsSection(logs)}
</main>
<footer>The whole record is in this run's <code>report.json</code>.</footer>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}

function contentPolicy(): string {
  const only = (source: string): string => `'sha256-${hash('sha256', source, 'base64')}'`;
  return `default-src 'none'; style-src ${only(STYLE)}; script-src ${only(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}

function timeText(time: string): string {
  return time.replace(/^([\d-]+)T(\d\d:\d\d).*Z$/, '$1 $2 UTC');
}

function overview(record: RunRecord, scenarios: ScenarioRecord[]): Content {
  const rows = scenarios.map((scenario, index) => [
    html`<a href="#scenario-${index}">${scenario.name}</a>`,
    badge(scenario.verdict),
    scenario.reason ?? proofLine(scenario),
    formatDuration(scenario.durationMs),
  ]);
  const headline = scenarios.length === 0 ? 'No scenario ran.' : verdictLine(record);
  return html`<section class="card verdict" data-tone="${record.verdict}"><h2>${headline}</h2>
${table(['Scenario', 'Verdict', 'Result', 'Time'], rows)}</section>`;
}

function article(scenario: ScenarioRecord, index: number, runId: string, logs: ShownLog[]): Content {
  const sections = [
    verdictSection(scenario, runId, logs),
    baseSection(scenario),
    timelineSection(scenario, logs),
    servicesSection(scenario),
    toolsSection(scenario),
    networkSection(scenario),
    providersSection(scenario),
    ...reviewsOf(scenario).map(reviewSection),
    installedSection(scenario),
    changesSection(scenario),
    retriesSection(scenario),
    noticesSection(scenario),
    isolationSection(scenario),
  ];
  return html`<article id="scenario-${index}" aria-label="${scenario.name}">${sections}</article>`;
}
