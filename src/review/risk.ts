import type { Risk } from '../evidence/record.ts';

const RANK: Record<Risk, number> = { low: 0, medium: 1, high: 2 };

/** Positive where `a` is the greater risk. */
export function compareRisk(a: Risk, b: Risk): number {
  return RANK[a] - RANK[b];
}
