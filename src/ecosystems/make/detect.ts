import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { filesBelow, findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import type { Detection, DetectionRequest } from '../project.ts';
import { MAKEFILES, type Makefiles } from './makefile.ts';
import { AUTOCONF_INPUTS, find, makefilesIn, rootOf } from './project.ts';
import { TEST_TARGETS, testCommand } from './test-target.ts';

const BOOTSTRAPS = ['autogen.sh', 'bootstrap.sh', 'bootstrap', 'buildconf.sh', 'buildconf'];
const TEMPLATES = ['Makefile.am', 'GNUmakefile.in', 'Makefile.in'];
const AUTOMAKE_TESTS = /^(?:TESTS\s*\+?=|check-local\s*:)/m;
const NO_BUILD = /^(?:help|usage|list|info|(?:dist)?clean|(?:un)?install)$/;

export function detect({ directory, install, allow, steps }: DetectionRequest, tree: Tree): Detection | undefined {
  const isAskedFor = install.manager === 'make' && findFile(tree, directory, MAKEFILES) !== undefined;
  if (!isAskedFor && find(tree, directory) === undefined) return undefined;
  const root = rootOf(tree, directory);
  const configure = configureCommands(tree, root);
  const makefiles = makefilesIn(tree, root, configure.length > 0 ? [...TEMPLATES, ...MAKEFILES] : MAKEFILES);
  const isAutomake = makefiles?.files[0]?.endsWith('.am');
  const make = makefiles && !isAutomake ? buildCommand(makefiles) : ['make'];
  const build = [...configure, ...make].join(' && ');
  const test = isAutomake && hasAutomakeTests(tree, root) ? 'make check' : makefiles && testCommand(makefiles);

  const isBuilt = allow.includes('build') && (steps?.some(({ action }) => action === 'build') ?? true);
  const commands: Detection['commands'] = {
    ...(build && { build: { command: build, directory: root } }),
    // Few test targets name all that they need built.
    ...(test && { test: { command: isBuilt || !build ? test : `${build} && ${test}`, directory: root } }),
  };
  return { project: { manager: 'make', root, registryGroups: [] }, commands, notices: [] };
}

function configureCommands(tree: Tree, root: string): string[] {
  const has = (names: string[]): string | undefined => findFile(tree, root, names);
  if (has(['configure'])) return ['./configure'];
  // Beside a Makefile that is not generated, configuring is optional.
  if (!has(AUTOCONF_INPUTS) || (has(MAKEFILES) && !has(TEMPLATES))) return [];
  const script = has(BOOTSTRAPS);
  return [script ? `./${posix.basename(script)}` : 'autoreconf -i', './configure'];
}

/** Empty where the default goal builds nothing, and no other is known to. */
function buildCommand({ defaultGoal = '', rules }: Makefiles): string[] {
  const isTest = TEST_TARGETS.includes(defaultGoal);
  if (!NO_BUILD.test(defaultGoal) && !isTest) return ['make'];
  const goal = ['all', 'build'].find((target) => rules.has(target));
  return goal ? [`make ${goal}`] : [];
}

/** Automake's `check` passes in silence where there are none. */
function hasAutomakeTests(tree: Tree, root: string): boolean {
  return [...filesBelow(tree, root)].some(
    (file) =>
      /\.am$|Makefile[\w.]*\.in(?:c|clude)$/.test(file) &&
      AUTOMAKE_TESTS.test(tree.readBytes(file, MAX_SETTINGS_BYTES)?.toString() ?? ''),
  );
}
