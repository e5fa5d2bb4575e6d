import type { ScenarioRecord } from '../../evidence/record.ts';
import { formatDuration } from '../../text/units.ts';
import { weakeningsOf } from '../base-wording.ts';
import { proofLine } from '../proof.ts';
import { type Explanation, type Story, storyOf } from '../story.ts';
import { counted, MARKS, notReviewedLine, placeText, targetLine } from '../wording.ts';
import type { ShownLog } from './log-budget.ts';
import { logLinks } from './logs.ts';
import { badge, type Content, code, html, note, remedy, some } from './markup.ts';

export function verdictSection(scenario: ScenarioRecord, runId: string, logs: ShownLog[]): Content {
  const { name, verdict, intent } = scenario;
  const story = storyOf(scenario);
  const { reason, explanations } = story;
  const [proof, notReviewed] = [proofLine(scenario), notReviewedLine(scenario)];
  return html`<section class="card verdict" data-tone="${verdict}">
<h2><span class="mark" aria-hidden="true">${MARKS[verdict]}</span><span>${name} <span class="toned">${verdict}</span></span></h2>
${note([targetLine(scenario), intent].filter(Boolean).join(' · '))}
${weakeningsOf(scenario).map(({ message }) => html`<p>${badge('warning', 'weakened')} ${message}</p>`)}
${(reason ?? proof) && html`<p class="reason">${reason ?? proof}</p>`}
${explanations.map((one) => explanation(one, explanations.length > 1, logs))}
${advice(story, runId)}
${reason && proof && html`<p class="proof">${proof}</p>`}
${notReviewed && html`<p>${notReviewed}</p>`}
${facts(scenario)}
</section>`;
}

function explanation(
  { step, cause, docs, denials, excerpt }: Explanation,
  isNamed: boolean,
  logs: ShownLog[],
): Content {
  return [
    isNamed && html`<h3>${step?.id}</h3>`,
    cause && html`<p>${cause}</p>`,
    docs && html`<p class="note">See ${code(docs)} in Firstrun's manual.</p>`,
    excerpt.length > 0 && html`<pre class="excerpt" tabindex="0">${some(excerpt, (line) => `${line}\n`)}</pre>`,
    step?.log && html`<p class="note">Read the whole ${logLinks(step, logs)}</p>`,
    step?.place && html`<p class="note">The step is at ${code(placeText(step.place))}</p>`,
    denials.map((line) => html`<p>${line}</p>`),
  ];
}

function advice({ explanations, fixes, block }: Story, runId: string): Content {
  const remedies = [...new Set(explanations.flatMap((one) => one.remedies))];
  if (fixes.length + remedies.length === 0) return undefined;
  return html`<h3>What to do next</h3>${remedies.map(remedy)}${fixes.map((fix) => html`<p>${fix}</p>`)}
${block && html`<pre class="remedy paste" tabindex="0">${some(block.split(/(?<=\n)/), (line) => line)}</pre><p class="note">Paste this, or run ${code(`firstrun fix ${runId}`)} where the run was made.</p>`}`;
}

function facts({ durationMs, steps, network, installScripts, isolation }: ScenarioRecord): Content {
  const hosts = (decision: string): number =>
    new Set(network.connections.filter((one) => one.decision === decision).map(({ host }) => host)).size;
  const pairs = [
    ['Time', formatDuration(durationMs)],
    ['Steps', `${steps.filter(({ status }) => status === 'passed').length} of ${steps.length} passed`],
    ['Network', `${counted(hosts('allowed'), 'host')} allowed, ${hosts('denied')} denied`],
    ['Install scripts', installScripts === 'not-run' ? 'not run' : 'may have run'],
    ['Isolation', isolation.level === 'enforced' ? 'enforced' : 'observed, nothing enforced'],
  ];
  return html`<dl>${pairs.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}
