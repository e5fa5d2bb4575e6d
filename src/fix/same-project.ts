import { spawnSync } from 'node:child_process';
import { orUndefined, UserError } from '../errors/errors.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { sameRepository } from '../repository/address.ts';
import { resolveTarget } from '../repository/target.ts';
import { SCENARIO_FILES, type ScenarioSource } from '../scenario/load.ts';
import { scenarioFor } from './apply.ts';

/** The store holds the runs of all projects, and a repository's own scenario file must not get another's fixes. */
export function checkSameProject(
  source: ScenarioSource,
  ran: ScenarioRecord[],
  context: { project: string; serverUrl: string },
): void {
  const urlOf = (repo: string): string => orUndefined(() => resolveTarget(repo, context).url) ?? '';
  const root = urlOf('.');
  if (root === '' || !SCENARIO_FILES.includes(source.file)) return;
  const { stdout } = spawnSync('git', ['config', '--get-regexp', '^remote\\..*\\.url$'], {
    cwd: root,
    encoding: 'utf8',
  });
  const remotes = (stdout ?? '').split('\n').map((line) => line.slice(line.indexOf(' ') + 1));
  const other = ran.find((record) => {
    const own = [root, ...remotes, urlOf(scenarioFor(source, record)?.repo ?? '.')];
    return !own.some((url) => sameRepository(url, urlOf(record.repo)));
  });
  if (other === undefined) return;
  const help =
    'Run `firstrun fix` in a checkout of that one, give the id of a run of this one, or name a file for it with --file.';
  throw new UserError('usage', `The run checked ${other.repo}, which is not this repository.`, help);
}
