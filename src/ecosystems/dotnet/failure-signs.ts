import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'lockfile-outdated',
    line: /error NU1004: /,
    remedy: 'Run `dotnet restore --force-evaluate`, and commit packages.lock.json',
  },
  {
    cause: 'tool-version',
    line: /error NETSDK1045: The current \.NET SDK does not support targeting \.NET (\d+)\./,
    tool: 'dotnet',
    version: '$1',
  },
  { cause: 'compile-error', line: /\.cs\(\d+,\d+\): error CS\d+: / },
];
