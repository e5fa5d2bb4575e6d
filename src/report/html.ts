import type { RunRecord } from '../evidence/record.ts';
import { readLog } from '../evidence/logs.ts';
import { html } from './html/markup.ts';
import { stepLine, verdictLine } from './wording.ts';

export function renderHtml(record: RunRecord, runDir: string): string {
  const steps = record.scenarios.flatMap((scenario) => scenario.steps);
  const parts = steps.map(
    (step) => html`<h2>${stepLine(step)}</h2><pre>${step.log && readLog(runDir, step.log)?.text}</pre>`,
  );
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><title>Firstrun</title><h1>${verdictLine(record)}</h1>${parts}</html>`
    .source;
}
