import { posix } from 'node:path';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { listAt, textAt } from '../../files/values.ts';
import type { Gap } from '../../report/gaps.ts';
import { listCalls } from '../../shell/calls.ts';
import { quote } from '../../text/shell-quote.ts';
import type { InspectionContext, Inspector, InstallScript, LockedPackage } from '../common/inspection.ts';
import { hostLabel, withoutLogin } from '../common/origins.ts';
import { UnseenPackages } from '../common/unseen-packages.ts';
import { type ConfigureCall, isConfigure, MAX_CONFIGURES, readConfigureCall } from './calls.ts';
import { LISTS, type Reached, readConfigure } from './configure.ts';
import { downloadsOf, fromRegistry, MANIFESTS } from './downloads.ts';
import { readJson, readPresets } from './presets.ts';

const SETTINGS = ['vcpkg-configuration.json', 'conan.lock', 'conandata.yml'];
const PROCESS_KEYWORD = /^(?:WORKING_DIRECTORY|TIMEOUT|ENCODING|(?:RESULTS?|OUTPUT|ERROR|INPUT|ECHO|COMMAND)_[A-Z_]+)$/;

/** It lists what options switch off too, since a step can switch them on in ways that are not seen. */
export const inspectCmake: Inspector = async (context) => {
  const { tree, project } = context;
  const calls = configureCalls(context);
  const configures = calls.map(({ root, definitions, entry }) => readConfigure(tree, root, definitions, entry));
  const roots = [...new Set(calls.map(({ root }) => root))];
  const manifests = roots.flatMap((root) =>
    Object.values(MANIFESTS).flatMap((names) => findFile(tree, root, names) ?? []),
  );
  const downloads = configures.flatMap(downloadsOf).map(({ by: _by, offBy: _offBy, url, ...download }) => ({
    ...download,
    ...(url && { url: withoutLogin(url) }),
  }));
  const packages = distinct([...downloads, ...manifests.flatMap((file) => listedIn(tree, file))]);
  const unseen = new UnseenPackages();
  for (const { name } of packages) unseen.add('their build code is known only once they are downloaded', name);
  const dynamic = manifests.flatMap((file): Gap[] =>
    file.endsWith('.py') ? [{ code: 'manifest-dynamic', declarers: `the methods of ${file}` }] : [],
  );
  const entries = calls.map(({ root, entry }) => posix.join(root, entry));

  return {
    manifests: [...new Set([...entries, ...manifests])].map((file) => ({
      file,
      summary: manifests.includes(file) ? 'dependencies that another tool installs' : 'CMake code',
    })),
    workspaces: roots.filter((root) => root !== project.root),
    lockfile: undefined,
    configFiles: roots.flatMap((root) => readPresets(tree, root).files),
    otherInputs: [
      ...new Set(configures.flatMap(({ files }) => files)),
      ...roots.flatMap((root) => SETTINGS.flatMap((name) => findFile(tree, root, [name]) ?? [])),
    ],
    packages,
    scripts: distinct(
      configures.flatMap(({ statements }) => statements.flatMap((one) => processIn(one, project.root))),
    ),
    alwaysRun: [...new Set(entries)].map((file) => ({
      what: `the CMake code of ${file} and what it includes, of which only downloads and execute_process were read`,
      file,
    })),
    hosts: [
      ...new Set(packages.flatMap(({ url }) => (url?.includes('$') ? [] : (hostLabel(url, 'github', []) ?? [])))),
    ],
    gaps: [...unseen.gaps(), ...dynamic, ...configures.flatMap(({ gaps }) => gaps)],
  };
};

/** Those that the step's own command makes, or else a plain one. */
function configureCalls({ tree, project, step }: InspectionContext): ConfigureCall[] {
  const calls = listCalls(step?.command ?? '', step?.directory ?? '.').filter(isConfigure);
  const read = calls.slice(0, MAX_CONFIGURES).flatMap((call) => readConfigureCall(tree, call) ?? []);
  return read.length > 0 ? read : [{ root: project.root, entry: LISTS, definitions: {} }];
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** As shell text, so that the rules for install scripts apply. CMake pipes each COMMAND into the next. */
function processIn({ name, args, file, line }: Reached, root: string): InstallScript[] {
  if (name !== 'execute_process') return [];
  const commands: string[][] = [];
  let current: string[] = [];
  for (const arg of args) {
    if (arg === 'COMMAND' || PROCESS_KEYWORD.test(arg)) current = [];
    else current.push(quote(arg));
    if (arg === 'COMMAND') commands.push(current);
  }
  const folder = args.includes('WORKING_DIRECTORY') ? args[args.indexOf('WORKING_DIRECTORY') + 1] : undefined;
  const directory = folder?.startsWith('/') ? posix.join('.', folder, '.') : root;
  const command = commands.map((words) => words.join(' ')).join(' | ');
  return [{ package: file, version: '', event: name, command, directory, file, line }];
}

function listedIn(tree: Tree, file: string): LockedPackage[] {
  if (file.endsWith('.json')) {
    const { fields, error } = readJson(tree, file);
    if (error) throw error;
    return listAt(fields, 'dependencies').map((one) => ({
      ...fromRegistry(textAt(one) ?? textAt(one, 'name') ?? '', textAt(one, 'version>=')),
      file,
    }));
  }
  // `name/version`: alone on a line of conanfile.txt, or in quotes after `requires` in conanfile.py.
  const reference = file.endsWith('.py')
    ? /["']([a-z][\w.+-]*)\/([\d[][^"'@#]{0,80})/g
    : /^([a-z][\w.+-]*)\/([\w[][^@#:=]{0,80})(?:[@#]|$)/g;
  return (tree.read(file) ?? '').split('\n').flatMap((text, index) =>
    [...text.trim().matchAll(reference)].map(([, name = '', version]) => ({
      ...fromRegistry(name, version?.trim()),
      file,
      line: index + 1,
    })),
  );
}
