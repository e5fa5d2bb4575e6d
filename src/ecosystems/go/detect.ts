import { posix } from 'node:path';
import { memoize } from '../../files/remember.ts';
import { filesBelow, findFile, hasFileBelow } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { quote } from '../../text/shell-quote.ts';
import type { DetectedProject, Detection, DetectionRequest, FoundProject } from '../project.ts';
import { goWorkspace, requiresUnpublished, workFileFolder } from './module-file.ts';

const HEAD_BYTES = 4000;
const NEVER_BUILT = /^\/\/(?:go:build| \+build) (?:tools?|ignore)\s*$/m;

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = findFile(tree, directory, ['go.work', 'go.mod']);
  return file === undefined ? undefined : { file, manager: 'go' };
}

export function detect({ directory }: DetectionRequest, tree: Tree): Detection | undefined {
  if (find(tree, directory) === undefined) return undefined;
  const workspace = goWorkspace(tree, directory);
  const root = workspace?.root ?? directory;
  // `./...` stops at a module's edge.
  const modules = workspace?.root === directory ? workspace.members : [directory];
  const packages = modules
    .map((folder) => quote(`./${posix.join(posix.relative(`/${directory}`, `/${folder}`), '...')}`))
    .join(' ');
  // Go refuses to build a module that the go.work above it leaves out.
  const go = workspace === undefined && workFileFolder(tree, directory) !== undefined ? 'GOWORK=off go' : 'go';
  const sources = modules.flatMap((folder) => sourcesOf(tree, folder));
  const isVendored = tree.kind(posix.join(root, 'vendor/modules.txt')) === 'file';

  const commands: Detection['commands'] = {
    // With a vendor folder there is nothing to download, and listing checks that it is complete.
    install: isVendored
      ? { command: `${go} list ${packages}`, directory }
      : { command: `${go} mod download`, directory: root },
  };
  // `go mod download` would look for that version, which the build does not need.
  if (workspace && !isVendored && requiresUnpublished(tree, workspace)) {
    commands.install = { command: `go list -deps -test ${packages}`, directory };
  }
  // Where all the code belongs to other modules, the build would pass and prove nothing.
  if (sources.length > 0 || !hasFileBelow(tree, directory, /\.go$/)) {
    const output = clashesWithOutput(tree, directory, sources) ? '-o /dev/null ' : '';
    commands.build = { command: `${go} build ${output}${packages}`, directory };
  }
  if (sources.some(isTest)) commands.test = { command: `${go} test ${packages}`, directory };
  return { project: { manager: 'go', root, registryGroups: ['go'] }, commands, notices: [] };
}

/** Some modules only pin tools, or keep files out of the module above. */
export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  if (others.length === 0 || tree.kind(posix.join(directory, 'go.work'))) return false;
  return sourcesOf(tree, directory).every((file) =>
    NEVER_BUILT.test(tree.readBytes(file, HEAD_BYTES)?.toString() ?? ''),
  );
}

/** The Go files that `./...` reaches. */
function sourcesOf(tree: Tree, module: string): string[] {
  const isReached: (folder: string) => boolean = memoize(
    (folder: string): boolean =>
      folder === module ||
      (!posix.basename(folder).startsWith('_') && !tree.kind(`${folder}/go.mod`) && isReached(posix.dirname(folder))),
  );
  return [...filesBelow(tree, module)].filter((file) => file.endsWith('.go') && isReached(posix.dirname(file)));
}

function isTest(file: string): boolean {
  return file.endsWith('_test.go');
}

// Go writes a lone program under its folder's name, and fails where a folder has that name.
function clashesWithOutput(tree: Tree, directory: string, sources: string[]): boolean {
  const [only = directory, ...others] = new Set(
    sources.filter((file) => !isTest(file)).map((file) => posix.dirname(file)),
  );
  if (others.length > 0 || only === directory) return false;
  return tree.kind(posix.join(directory, posix.basename(only))) === 'directory';
}
