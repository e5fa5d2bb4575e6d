import { readFileSync, statSync } from 'node:fs';
import { messageOf, UserError } from '../errors.ts';
import { realPath } from '../files/paths.ts';
import type { Scenario } from './scenario.ts';
import { coversPath, coversPort, outOfScope, resolvePath, type Scope } from './scope.ts';

/** A path of the runner: where it really is, and where steps find it. */
export interface SharedPath {
  source: string;
  target: string;
}

export interface DeniedPath {
  written: string;
  /** What it means on the runner, where that is shared. */
  onRunner: string;
}

/** What a scenario gets of the runner, after the caller's scope was checked. */
export interface Access {
  allowRead: SharedPath[];
  allowWrite: SharedPath[];
  denyRead: DeniedPath[];
  denyWrite: DeniedPath[];
  home: { files: { path: string; content: Buffer }[]; directories: string[] };
}

const MAX_HOME_FILE_BYTES = 1_000_000;

/** Throws a UserError for anything that is missing or out of scope. */
export function grantAccess(scenario: Scenario, scope: Scope): Access {
  const { filesystem, home, network } = scenario;
  const closed = network.services.find((port) => !coversPort(scope, port));
  if (closed !== undefined) throw outOfScope(scenario, 'network.services', `localhost:${closed}`);
  const denied = (written: string): DeniedPath => ({ written, onRunner: resolvePath(written, scope) });
  return {
    allowRead: filesystem.allowRead.map((path) => sharePath(scenario, 'filesystem.allow-read', path, scope)),
    allowWrite: filesystem.allowWrite.map((path) => sharePath(scenario, 'filesystem.allow-write', path, scope)),
    denyRead: filesystem.denyRead.map(denied),
    denyWrite: filesystem.denyWrite.map(denied),
    home: {
      files: Object.entries(home.files).map(([path, from]) => ({ path, content: readHomeFile(scenario, from, scope) })),
      directories: home.directories,
    },
  };
}

export function sharePath(scenario: Scenario, key: string, written: string, scope: Scope): SharedPath {
  const target = resolvePath(written, scope);
  const source = realPath(target);
  if (source !== undefined && coversPath(scope, source)) return { source, target };
  if (source !== undefined) throw outOfScope(scenario, key, source);
  const message = `scenarios.${scenario.name}.${key} names ${target}, which does not exist.`;
  throw new UserError(
    'bad-scenario',
    message,
    `Create it, or correct the path. Relative paths start at ${scope.project}.`,
    scenario.place,
  );
}

function readHomeFile(scenario: Scenario, written: string, scope: Scope): Buffer {
  const { source } = sharePath(scenario, 'home.files', written, scope);
  try {
    const stats = statSync(source);
    if (!stats.isFile() || stats.size > MAX_HOME_FILE_BYTES) throw new Error('it is not a regular file of at most 1MB');
    return readFileSync(source);
  } catch (error) {
    const message = `scenarios.${scenario.name}.home.files cannot take ${source}: ${messageOf(error)}`;
    throw new UserError('bad-scenario', message, 'List each file by itself.', scenario.place);
  }
}
