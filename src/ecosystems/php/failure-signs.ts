import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'lockfile-outdated',
    line: /- Required (?:\(in require-dev\) )?package "[^"]+" is (?:not present in the lock file|in the lock file as)/,
    remedy: 'Run `composer update` for that package, and commit composer.lock',
  },
  { cause: 'tool-version', line: /requires php ([^a-z]+?) (?:->|but) your php version/, tool: 'php', version: '$1' },
];
