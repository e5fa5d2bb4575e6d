import type { StepRecord } from '../../evidence/record.ts';
import type { Denial } from './backoff.ts';

const MOST_LISTED = 100;

export function noteDenial(record: StepRecord, { operation, target }: Denial, source: 'gate' | 'output'): void {
  const denials = (record.denials ??= []);
  const known = denials.find((one) => one.target === target && one.operation === operation && one.source === source);
  if (known) known.count++;
  else if (denials.length < MOST_LISTED) denials.push({ operation, target, source, count: 1 });
  addToTimeline(record, { type: 'denial', target });
}

export function notePause(record: StepRecord, { target }: Denial, durationMs: number): void {
  addToTimeline(record, { type: 'pause', target, durationMs });
}

function addToTimeline(record: StepRecord, event: Omit<NonNullable<StepRecord['timeline']>[number], 'atMs'>): void {
  const timeline = (record.timeline ??= []);
  const room = event.type === 'pause' ? 2 * MOST_LISTED : MOST_LISTED;
  if (timeline.length < room) timeline.push({ ...event, atMs: Date.now() - Date.parse(record.startedAt ?? '') });
}
