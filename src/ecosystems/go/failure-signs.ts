import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'lockfile-outdated',
    line: /missing go\.sum entry|^go: updates to go\.mod needed/,
    remedy: 'Run `go mod tidy`, and commit go.mod and go.sum',
  },
  { cause: 'tool-version', line: /requires go >= (\d[\d.]*\d) \(running go /, tool: 'go', version: '>=$1' },
  { cause: 'compile-error', line: /^\S+\.go:\d+:\d+: (?:undefined|syntax error|cannot use|declared and not used)/ },
];
