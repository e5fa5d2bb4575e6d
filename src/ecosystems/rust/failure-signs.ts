import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'lockfile-outdated',
    line: /^error: (?:the lock file .* needs to be updated but|cannot update the lock file .* because) --(?:locked|frozen) was passed/,
    remedy: 'Run `cargo check`, and commit Cargo.lock',
  },
  { cause: 'tool-version', line: /requires rustc (\d[\d.]*\d)/, tool: 'rust', version: '>=$1' },
  { cause: 'tool-version', line: /feature `edition2024` is required/, tool: 'rust', version: '>=1.85' },
  { cause: 'compile-error', line: /^error\[E\d+\]: / },
];
