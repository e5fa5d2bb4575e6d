import { stringify } from 'yaml';
import { plainText } from '../evidence/plain-text.ts';

const LONGEST_COMMENT = 110;

export function scalar(text: string): string {
  return /\s/.test(text) ? JSON.stringify(text) : stringify(text).trim();
}

// A line break in a repository's text would end the comment, and the rest would be policy.
export function comment(text: string): string {
  return plainText(text).replaceAll(/\s+/g, ' ').slice(0, LONGEST_COMMENT);
}
