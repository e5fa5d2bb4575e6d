import type { Rule } from '../types.ts';

// The reasons can name the machine's registry, so they stay out of the message, which the digest covers.
export const notReviewed: Rule = {
  id: 'not-reviewed',
  check({ blind, unseen, place }) {
    if (unseen.length === 0) return [];
    const message = blind
      ? 'The dependencies could not be reviewed at all.'
      : 'A part of the install could not be seen.';
    return [{ severity: blind ? 'high' : 'medium', ...place, message, evidence: unseen[0] }];
  },
};
