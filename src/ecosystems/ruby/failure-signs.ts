import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'lockfile-outdated',
    line: /lockfile can't be updated because frozen mode is set|^You are trying to install in deployment mode after changing/,
    remedy: 'Run `bundle install`, and commit Gemfile.lock',
  },
  {
    cause: 'dependency-conflict',
    line: /^Bundler could not find compatible versions for gem/,
    remedy: 'Choose versions of those gems that fit together',
  },
  {
    cause: 'tool-version',
    line: /requires ruby version (>= \d[\d.]*\d), which is incompatible/,
    tool: 'ruby',
    version: '$1',
  },
];
