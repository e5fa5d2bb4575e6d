import type { StepRecord } from '../../evidence/record.ts';
import type { ShownLog } from './log-budget.ts';
import { badge, type Content, code, html, longText } from './markup.ts';

/** The search stays hidden until the script shows it. */
export function logsSection(logs: ShownLog[]): Content {
  if (logs.length === 0) return undefined;
  return html`<section class="card" id="logs"><h2>Logs</h2>
<div id="search" role="search" hidden>
<input type="search" aria-label="Search the logs" placeholder="Search the logs" autocomplete="off" spellcheck="false">
<output></output>
<button type="button" id="previous">Previous</button><button type="button" id="next">Next</button>
</div>
${logs.map(logDetails)}</section>`;
}

export function logLinks(step: StepRecord, logs: ShownLog[]): Content {
  return logs
    .filter((log) => log.step === step)
    .map(
      ({ id, earlier, title }) =>
        html`<a href="#${id}" aria-label="Log of ${title}">${earlier ? 'first log' : 'log'}</a> `,
    );
}

function logDetails({ id, status, title, path, earlier, text, notes }: ShownLog): Content {
  return html`<details class="log"${!earlier && status !== 'passed' && html` open`}>
<summary>${title} ${!earlier && badge(status)}</summary>
<p class="note" id="${id}">${code(path)} ${notes.join(' ')}</p>
${text && html`<pre tabindex="0" role="region" aria-label="Log of ${title}">${longText(text)}</pre>`}
</details>`;
}
