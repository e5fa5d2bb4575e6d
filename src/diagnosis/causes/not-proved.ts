import type { Rule } from '../rule.ts';

export const notProved: Rule = ({ record: { failure }, code }) =>
  code === 'not-proved' && failure ? { ...failure, cause: 'not-proved' } : undefined;
