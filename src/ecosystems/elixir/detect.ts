import { posix } from 'node:path';
import { findFile, hasFileBelow } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { unlockedNotice } from '../common/notices.ts';
import type { DetectedProject, Detection, DetectionRequest } from '../project.ts';
import { readLockfile } from './lockfile.ts';
import { type MixFile, readMixFile, umbrellaOf, withApps, withLocalDependencies } from './mix-file.ts';
import { type MixProject, toolsFor } from './setup.ts';

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = findFile(tree, directory, ['mix.exs']);
  return file === undefined ? undefined : { file, manager: 'mix' };
}

export function detect({ directory }: DetectionRequest, tree: Tree): Detection | undefined {
  const own = readMixFile(tree, directory);
  if (own === undefined) return undefined;
  const top = umbrellaOf(tree, directory) ?? own;
  const root = posix.dirname(top.file);
  const locked = readLockfile(tree, top.lockfile);
  const remote = withLocalDependencies(tree, top)
    .flatMap(({ dependencies }) => dependencies)
    .filter(({ source }) => source !== 'local');
  // Hex adds the second checksum to an old entry, which the check would take for a change.
  const isCheckable = locked?.every((entry) => entry.source === 'git' || entry.checksums === 2);

  const commands: Detection['commands'] = {
    install: { command: `mix deps.get${isCheckable ? ' --check-locked' : ''}`, directory: root },
    build: { command: 'mix compile', directory },
  };
  if (own.aliases.has('test') || hasFileBelow(tree, directory, /_test\.exs$/))
    commands.test = { command: 'mix test', directory };
  if (servesPhoenix(tree, withApps(tree, own))) commands.launch = { command: 'mix phx.server', directory };
  const project: MixProject = {
    manager: 'mix',
    root,
    registryGroups: ['hex'],
    buildRunsScripts: true,
    ...toolsFor(remote, locked),
  };
  return { project, commands, notices: !locked && remote.length > 0 ? [unlockedNotice('mix.lock')] : [] };
}

// A library may depend on Phoenix too, but only an application has an endpoint under lib/.
function servesPhoenix(tree: Tree, projects: MixFile[]): boolean {
  return projects.some(
    ({ file, dependencies }) =>
      dependencies.some(({ name }) => name === 'phoenix') &&
      hasFileBelow(tree, posix.join(posix.dirname(file), 'lib'), /^endpoint\.ex$/),
  );
}
