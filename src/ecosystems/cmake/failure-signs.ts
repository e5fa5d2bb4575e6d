import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  { cause: 'tool-version', line: /CMake (\d[\d.]*\d) or higher is required/, tool: 'cmake', version: '>=$1' },
  { cause: 'tool-version', line: /Compatibility with CMake < 3\.5 has been removed/, tool: 'cmake', version: '3' },
  { cause: 'compile-error', line: /^\S+\.(?:[ch](?:pp|xx)?|cc):\d+:\d+: error: / },
];
