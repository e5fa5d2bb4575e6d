import { posix } from 'node:path';
import { LOCKS } from 'package-manager-detector/constants';
import type { Notice } from '../../evidence/record.ts';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { textAt } from '../../files/values.ts';
import { unlockedNotice } from '../common/notices.ts';
import type { DetectedProject, Detection, DetectionRequest, FoundProject, Project } from '../project.ts';
import type { Versions } from '../runner-rules.ts';
import { declaredManager } from './declared-manager.ts';
import { engineNotices } from './engines.ts';
import { impliedVersion, vendoredYarn } from './implied-version.ts';
import { isBerry } from './manager-setup.ts';
import { NODE_MANAGERS, type NodeManager } from './managers.ts';
import { type Manifest, peekManifest, readManifest } from './manifest.ts';
import { workspaceMembers, workspaceRoot } from './workspace.ts';

type Commands = Detection['commands'];

interface Lockfile {
  file: string;
  manager: NodeManager;
}

const SCRIPTS = { build: ['build'], test: ['test'], launch: ['dev', 'start', 'serve'] } as const;
const PLACEHOLDER = /^echo\s+["']?(Error: )?no tests? specified["']?(\s*(&&|;)\s*exit \d)?$/i;

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = findFile(tree, directory, ['package.json', 'pnpm-workspace.yaml']);
  return file === undefined ? undefined : { file, manager: findLockfiles(tree, directory)[0]?.manager ?? 'npm' };
}

/** Below a project, a package.json with nothing to install or run only marks a folder as a module. */
export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  const fields = peekManifest(tree, directory)?.fields;
  const isBare = fields && !Object.keys(fields).some((key) => /dependencies$|^scripts$|^workspaces$/i.test(key));
  return Boolean(isBare) && others.some((other) => other.directory !== directory);
}

export function detect(scenario: DetectionRequest, tree: Tree, versions: Versions): Detection | undefined {
  const { directory } = scenario;
  const own = readManifest(tree, directory);
  if (own === undefined && !tree.kind(posix.join(directory, 'pnpm-workspace.yaml'))) return undefined;

  const root = workspaceRoot(tree, directory);
  const top = readManifest(tree, root);
  const manifests = (top?.file === own?.file ? [top] : [top, own]).filter((manifest) => manifest !== undefined);
  const lockfiles = findLockfiles(tree, root);
  const override = NODE_MANAGERS.find((name) => name === scenario.install.manager);
  const declared = (top && declaredManager(top, override)) ?? (own && declaredManager(own, override));
  const manager = override ?? declared?.manager ?? lockfiles[0]?.manager ?? hintedManager(tree, root, top);
  const chosen = scenario.tools?.[manager];
  const version = chosen ?? declared?.version ?? impliedVersion(manager, tree, root, top, versions.node);
  const project: Project = { ...(chosen ? {} : declared), manager, version, root, registryGroups: ['npm'] };
  const vendored = manager === 'yarn' ? vendoredYarn(tree, root) : undefined;
  if (vendored) Object.assign(project, vendored, { version: vendored.version ?? version });

  const isLocked = lockfiles.some((lockfile) => lockfile.manager === manager);
  const commands = scriptCommands(manager, own, directory);
  commands.install = { command: installCommand(project, isLocked), directory: root };
  const notices = [
    ...(override ? [] : rivalLockfiles(lockfiles, manager, declared !== undefined)),
    ...(isLocked ? [] : missingLockfile(tree, project)),
    ...engineNotices(manifests, project),
    ...(scenario.steps ? [] : memberOnlyScripts(tree, directory, commands)),
  ];
  return { project, commands, notices };
}

/** In order of preference. npm comes last, as its lockfile is the one that gets made by accident. */
function findLockfiles(tree: Tree, root: string): Lockfile[] {
  return Object.entries(LOCKS).flatMap(([name, agent]) => {
    const manager = NODE_MANAGERS.find((known) => known === agent);
    const file = posix.join(root, name);
    return manager && name !== 'pnpm-workspace.yaml' && tree.kind(file) === 'file' ? [{ file, manager }] : [];
  });
}

function hintedManager(tree: Tree, root: string, manifest: Manifest | undefined): NodeManager {
  if (tree.kind(posix.join(root, 'pnpm-workspace.yaml'))) return 'pnpm';
  if (tree.kind(posix.join(root, '.yarnrc.yml'))) return 'yarn';
  const only = /\bonly-allow\s+(\w+)/.exec(textAt(manifest?.fields, 'scripts', 'preinstall') ?? '')?.[1];
  return NODE_MANAGERS.find((known) => known === only) ?? 'npm';
}

function installCommand({ manager, version }: Project, isLocked: boolean): string {
  if (manager === 'npm') return isLocked ? 'npm ci' : 'npm install';
  // With CI=true, Berry would refuse to create a lockfile.
  if (manager === 'yarn' && isBerry(version)) return `yarn install ${isLocked ? '--immutable' : '--no-immutable'}`;
  return `${manager} install${isLocked ? ' --frozen-lockfile' : ''}`;
}

function scriptCommands(manager: NodeManager, manifest: Manifest | undefined, directory: string): Commands {
  const commands: Commands = {};
  for (const action of ['build', 'test', 'launch'] as const) {
    const name = SCRIPTS[action].find((script) => hasScript(manifest, script));
    if (name === undefined) continue;
    // `bun test` is Bun's own test runner, not the script.
    const isShorthand = manager !== 'bun' && (name === 'test' || name === 'start');
    commands[action] = { command: `${manager} ${isShorthand ? '' : 'run '}${name}`, directory };
  }
  return commands;
}

function hasScript(manifest: Manifest | undefined, name: string): boolean {
  const script = manifest?.scripts.get(name)?.trim();
  return !!script && !PLACEHOLDER.test(script);
}

function rivalLockfiles(lockfiles: Lockfile[], manager: NodeManager, isDeclared: boolean): Notice[] {
  const rival = lockfiles.find((lockfile) => lockfile.manager !== manager);
  if (rival === undefined) return [];
  const files = lockfiles.map(({ file }) => file).join(' and ');
  const message = `Found ${files}; using ${manager}${isDeclared ? ', as package.json declares' : ''}.`;
  const help = `Delete the stale lockfile, or choose in the scenario:   install: { manager: ${rival.manager} }`;
  const level = isDeclared ? 'info' : 'warning';
  return [{ code: 'several-lockfiles', level, message, help, place: { file: rival.file } }];
}

function missingLockfile(tree: Tree, { manager, root }: Project): Notice[] {
  const settings = ['.npmrc', '.yarnrc', 'pnpm-workspace.yaml'].map(
    (name) => tree.read(posix.join(root, name), MAX_SETTINGS_BYTES) ?? '',
  );
  const optOut = /^[ \t]*((package-lock|lockfile)\s*[=:]\s*["']?false|--(install\.)?no-lockfile\s+true)/m;
  return settings.some((text) => optOut.test(text)) ? [] : [unlockedNotice(`${manager} lockfile`)];
}

function memberOnlyScripts(tree: Tree, directory: string, commands: Commands): Notice[] {
  return (['build', 'test'] as const).flatMap((action): Notice[] => {
    if (commands[action]) return [];
    const member = workspaceMembers(tree, directory).find((folder) => hasScript(peekManifest(tree, folder), action));
    if (member === undefined) return [];
    const message = `No ${action} step was detected: the workspace's root has no "${action}" script, though ${member} has.`;
    const help = `Add one to the root, write the scenario's \`steps\`, or set:   directory: ${member}`;
    return [{ code: 'workspace-scripts', level: 'warning', message, help }];
  });
}
