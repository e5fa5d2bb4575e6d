import type { EnvFile, ScenarioRecord, StepRecord } from '../../evidence/record.ts';
import { formatDuration } from '../../text/units.ts';
import { projectHeading } from '../projects.ts';
import { testsText } from '../proof.ts';
import { storyOf } from '../story.ts';
import { counted, folderText } from '../wording.ts';
import type { ShownLog } from './log-budget.ts';
import { logLinks } from './logs.ts';
import { badge, type Content, html, note, remedy, section, some } from './markup.ts';

type Event = NonNullable<StepRecord['timeline']>[number];

/** From the first step's start to the last one's end. */
interface Span {
  from: number;
  length: number;
}

export function timelineSection(scenario: ScenarioRecord, logs: ShownLog[]): Content {
  const { steps } = scenario;
  if (steps.length === 0) return undefined;
  const span = spanOf(steps);
  const told = storyOf(scenario).explanations.map(({ step }) => step);
  const legend = html`<p class="note legend"><span class="key denial"></span>denial <span class="key pause"></span>pause</p>`;
  return section(
    'Steps',
    html`<ol class="steps">${some(steps, (step) => [heading(projectHeading(scenario, step)), row(step, scenario, span, logs, told.includes(step))])}</ol>`,
    steps.some(({ timeline = [] }) => timeline.length > 0) && legend,
  );
}

function spanOf(steps: StepRecord[]): Span {
  const started = steps.filter((step) => Number.isFinite(startOf(step)));
  const from = started.reduce((first, step) => Math.min(first, startOf(step)), Infinity);
  const to = started.reduce((last, step) => Math.max(last, startOf(step) + step.durationMs), from + 1);
  return { from, length: to - from };
}

function startOf({ startedAt = '' }: StepRecord): number {
  return Date.parse(startedAt);
}

function heading(title: string | undefined): Content {
  return title && html`<li class="project"><h4>${title}</h4></li>`;
}

function row(step: StepRecord, scenario: ScenarioRecord, span: Span, logs: ShownLog[], toldAbove: boolean): Content {
  const { id, status, command, reason, help, excerpt = [], attempts, durationMs, ready, envFiles = [] } = step;
  const facts = [attempts > 0 && formatDuration(durationMs), attempts > 1 && counted(attempts, 'attempt')];
  return html`<li data-tone="${step.excused ? 'planned' : status}">
<div class="step"><strong>${id}</strong> ${badge(status)}<div class="note">${facts.filter(Boolean).join(', ')} ${logLinks(step, logs)}</div></div>
<div>${bar(step, span)}${command && html`<code class="command">${command}</code>`}
${note(folderText(step, scenario))}${note(!toldAbove && reason)}${note(testsText(step))}${note(step.excused && 'This does not count against the verdict.')}${note(ready && `Ready: ${ready}`)}
${some(envFiles, envNote)}${events(step)}
${!toldAbove && [excerpt.length > 0 && html`<pre>${excerpt.join('\n')}</pre>`, remedy(help)]}</div>
</li>`;
}

/** SVG takes its geometry from attributes, so the page's policy need not allow inline styles. */
function bar(step: StepRecord, { from, length }: Span): Content {
  const start = startOf(step) - from;
  if (!Number.isFinite(start)) return undefined;
  const percent = (ms: number, least = 0, most = 100): string =>
    `${Math.min(most, Math.max(least, (100 * ms) / length || 0)).toFixed(2)}%`;
  const box = (kind: string, atMs: number, durationMs: number): Content =>
    html`<rect class="${kind}" x="${percent(start + atMs, 0, 99.5)}" ${
      kind === 'denial'
        ? html`width="3" height="20"`
        : html`y="4" width="${percent(durationMs, 0.5)}" height="12" rx="2"`
    }/>`;
  const marks = (step.timeline ?? []).toSorted((a, b) => Number(a.type === 'denial') - Number(b.type === 'denial'));
  return html`<svg class="bar" aria-hidden="true">${box('ran', 0, step.durationMs)}${marks.map(
    ({ type, atMs, durationMs = 0 }) => box(type, atMs, Math.min(durationMs, step.durationMs - atMs)),
  )}</svg>`;
}

function events({ timeline = [] }: StepRecord): Content {
  if (timeline.length === 0) return undefined;
  const counts = (['denial', 'pause'] as const).flatMap((type) => {
    const { length } = timeline.filter((one) => one.type === type);
    return length > 0 ? counted(length, type) : [];
  });
  return html`<details><summary>${counts.join(', ')} on the timeline</summary><ul>${some(timeline, eventItem)}</ul></details>`;
}

function eventItem({ type, target, atMs, durationMs = 0 }: Event): Content {
  const what = type === 'denial' ? 'denied' : `paused for ${formatDuration(durationMs)} over`;
  return html`<li>At ${formatDuration(atMs)}: ${what} <code>${target}</code></li>`;
}

function envNote({ file, written, missing }: EnvFile): Content {
  return note(
    `${written ? 'Wrote' : 'Kept'} ${file}${missing.length > 0 ? `. Still without a value: ${missing.join(', ')}` : ''}`,
  );
}
