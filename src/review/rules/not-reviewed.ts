import type { Rule } from '../types.ts';

// What holds for every review, and what cannot run here, is stated and says nothing about this install.
const CAVEAT =
  /^(?:Dependencies' scripts are known from|Wheels were not opened|Go has no install scripts)\b|^The install scripts of .* were not read: they are not for \w+ on \w+\.$/;

// The reasons can name the machine's registry, so they stay out of the message, which the digest covers.
export const notReviewed: Rule = {
  id: 'not-reviewed',
  check({ blind, excess, unseen, place }) {
    if (excess) {
      const message = `The dependencies could not be reviewed at all: ${excess.sentences}`;
      return [{ severity: 'high', ...place, ...excess.place, message }];
    }
    const evidence = unseen.find((sentence) => !CAVEAT.test(sentence));
    if (evidence === undefined) return [];
    const message = blind
      ? 'The dependencies could not be reviewed at all.'
      : 'A part of the install could not be seen.';
    return [{ severity: blind ? 'high' : 'medium', ...place, message, evidence }];
  },
};
