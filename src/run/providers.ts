import type { Job } from './context.ts';
import type { Extra } from './extras.ts';

export function setUpProviders(_job: Job): Extra {
  return { claims: [], env: () => ({}) };
}
