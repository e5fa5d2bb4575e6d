import type { FailureSign } from '../../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'tool-version',
    line: /(?:release version(?= \d+ not supported)|invalid (?:target|source) release:) (\d\d)\b/,
    tool: 'java',
    version: '$1',
  },
  {
    cause: 'tool-version',
    line: /(?:Source|Target) option (?:1\.)?[5-7] is no longer supported/,
    tool: 'java',
    version: '8',
  },
];
