import { posix } from 'node:path';
import { peekToml } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, listAt, textAt, textsAt, valueAt } from '../../files/values.ts';
import { parseIni } from './ini.ts';
import { pyprojectIn, textIn } from './layout.ts';
import { parseRequirement } from './requirements.ts';

/** Dependencies that a project declares for some task, beside those that it always needs. */
export interface DependencySet {
  /** What the project calls it. */
  name: string;
  specs?: string[];
  /** Requirements files, from the project's folder. */
  files?: string[];
  extras?: string[];
  /** Dependency groups, and Poetry's own. */
  groups?: string[];
}

type Lists = [name: string, specs: string[]][];

/** Each environment can repeat another's dependencies. */
const MOST_ENVIRONMENTS = 50;
const REQUIREMENT_FOLDERS = ['.', 'requirements', 'tests', 'test'];
/** A list in Python code. Its items may hold brackets, as `"coverage[toml]"` does. */
const LIST = String.raw`\[(?:[^[\]]|\[[^[\]]{0,99}\]){0,2000}\]`;

/** A project's own tables come first, since its lockfile covers them. */
export function dependencySets(tree: Tree, root: string): DependencySet[] {
  const pyproject = pyprojectIn(tree, root);
  const groups = [...entriesAt(pyproject, 'dependency-groups'), ...entriesAt(pyproject, 'tool', 'poetry', 'group')];
  const files = REQUIREMENT_FOLDERS.flatMap((folder) =>
    tree.list(posix.join(root, folder)).map(({ name }) => posix.join(folder, name)),
  );
  return [
    ...groups.map(([name]) => ({ name, groups: [name] })),
    ...extrasIn(tree, root).map(([name]) => ({ name, extras: [name] })),
    ...toxSets(tree, root),
    ...entriesAt(pyproject, 'tool', 'pdm', 'dev-dependencies').map(([name, list]) => fromLines(name, textsAt(list))),
    ...hatchSets(tree, root),
    ...noxSets(tree, root),
    ...files.filter((path) => /require.*\.txt$/.test(path)).map((path) => ({ name: path, files: [path] })),
    fromLines('dev', pipfileSpecs(tree, root, 'dev-packages')),
    fromLines('tests_require', [
      ...textsAt(iniIn(tree, root, 'setup.cfg'), 'options', 'tests_require'),
      ...(listsIn(textIn(tree, root, 'setup.py')).get('tests_require') ?? []),
    ]),
  ];
}

/** The requirements of these dependency groups, and of those that they include. */
export function groupSpecs(pyproject: unknown, groups: string[]): string[] {
  const names = new Set(groups);
  const specs: string[] = [];
  for (const name of names) {
    for (const entry of listAt(pyproject, 'dependency-groups', name)) {
      if (typeof entry === 'string') specs.push(entry);
      else names.add(textAt(entry, 'include-group') ?? name);
    }
  }
  return specs.filter(isRequirement);
}

export function extraSpecs(tree: Tree, root: string, extras: string[]): string[] {
  return extrasIn(tree, root).flatMap(([name, specs]) => (extras.includes(name) ? specs.filter(isRequirement) : []));
}

/** Those that come from an index. */
export function pipfileSpecs(tree: Tree, root: string, table: 'packages' | 'dev-packages'): string[] {
  return entriesAt(peekToml(tree, posix.join(root, 'Pipfile')), table).flatMap(([name, entry]) => {
    if (['git', 'path', 'file'].some((key) => valueAt(entry, key))) return [];
    const extras = textsAt(entry, 'extras').join(',');
    const version = textAt(entry) ?? textAt(entry, 'version') ?? '*';
    return name + (extras && `[${extras}]`) + (version === '*' ? '' : version);
  });
}

function extrasIn(tree: Tree, root: string): Lists {
  const pyproject = pyprojectIn(tree, root);
  const tables = [
    ...entriesAt(pyproject, 'project', 'optional-dependencies'),
    ...entriesAt(pyproject, 'tool', 'poetry', 'extras'),
    ...entriesAt(iniIn(tree, root, 'setup.cfg'), 'options.extras_require'),
  ];
  const inCode = [...listsIn(textIn(tree, root, 'setup.py'))].flatMap(([key, specs]): Lists => {
    const name = /^["'](.*)["']$/.exec(key)?.[1];
    // The other keys are those of a dictionary of setup()'s own arguments.
    return name === undefined || /_require|^classifiers$/.test(name) ? [] : [[name, specs]];
  });
  return [...tables.map(([name, list]): Lists[number] => [name, textsAt(list).map(withoutComment)]), ...inCode];
}

function toxSets(tree: Tree, root: string): DependencySet[] {
  const tox = valueAt(pyprojectIn(tree, root), 'tool', 'tox');
  const inis = [
    iniIn(tree, root, 'tox.ini'),
    iniIn(tree, root, 'setup.cfg'),
    parseIni(textAt(tox, 'legacy_tox_ini') ?? ''),
  ];
  const ini = inis.find((one) => Object.keys(one).some((section) => section.startsWith('testenv')));
  const toml = peekToml(tree, posix.join(root, 'tox.toml')) ?? tox;
  const environments: [string, unknown][] = ini
    ? Object.entries(ini).filter(([section]) => section.startsWith('testenv'))
    : [['testenv', valueAt(toml, 'env_run_base')], ...entriesAt(toml, 'env')];
  return environments.slice(0, MOST_ENVIRONMENTS).map(([section, settings]) => {
    const lines = (key: string): string[] =>
      [...new Set(textsAt(settings, key))]
        .flatMap((line) => {
          const [, other, otherKey = ''] = /^\{\[([^\]]+)\](\w+)\}$/.exec(line) ?? [];
          return other === undefined ? line : textsAt(ini, other, otherKey);
        })
        // A line such as `py38: mock` is for some environments only.
        .map((line) => withoutComment(line).replace(/^tests?: /, ''))
        .filter((line) => !/^[\w!{},.-]+ ?: /.test(line));
    const names = (key: string): string[] =>
      lines(key).flatMap((line) => (line.includes('{') ? [] : (line.match(/\w[\w.-]*/g) ?? [])));
    const set = fromLines(section === 'testenv' ? 'tests' : section, lines('deps'));
    return { ...set, extras: [...set.extras, ...names('extras')], groups: names('dependency_groups') };
  });
}

function hatchSets(tree: Tree, root: string): DependencySet[] {
  const hatch = peekToml(tree, posix.join(root, 'hatch.toml')) ?? valueAt(pyprojectIn(tree, root), 'tool', 'hatch');
  const environments = entriesAt(hatch, 'envs').slice(0, MOST_ENVIRONMENTS);
  return environments.map(([name, own]) => {
    // `hatch test` brings its own runner. Other environments inherit from `default`.
    const base = name === 'hatch-test' ? { dependencies: ['pytest'] } : valueAt(hatch, 'envs', 'default');
    const list = (key: string): string[] => textsAt(valueAt(own, key) ?? valueAt(base, key));
    const set = fromLines(name, [...list('dependencies'), ...list('extra-dependencies')]);
    return { ...set, extras: list('features'), groups: list('dependency-groups') };
  });
}

/** What each session installs by literal arguments. */
function noxSets(tree: Tree, root: string): DependencySet[] {
  const [, ...sessions] = textIn(tree, root, 'noxfile.py').split(/^def /m);
  return sessions.map((code) => {
    const calls = [...code.matchAll(/\.install\(([^()]{0,2000})/g)];
    const lines = calls.flatMap(([, list = '']) => stringsIn(list.split(/,\s{0,99}\w{1,99}=/)[0] ?? '')).join('\n');
    return fromLines(/^\w*/.exec(code)?.[0] ?? '', lines.replaceAll(/^(-[rce])\n/gm, '$1 ').split('\n'));
  });
}

/** Lines as pip takes them. Only requirements, their files and the project's own extras are kept. */
function fromLines(name: string, lines: string[]): DependencySet & { extras: string[] } {
  const plain = lines.map((line) => withoutComment(line).replaceAll(/\{tox_?(?:inidir|root)\}\/?/g, ''));
  return {
    name,
    specs: plain.filter((line) => isRequirement(line) && !/[{}]/.test(line)),
    files: plain.flatMap((line) => /^(?:-r|--requirement)[ =]?((?:\.\/)?\w[\w./-]*)$/.exec(line)?.[1] ?? []),
    extras: plain.flatMap((line) => /^(?:-e ?)?\.?\[([\w, -]+)\]$/.exec(line)?.[1]?.match(/[\w-]+/g) ?? []),
  };
}

// Anything else could be one of pip's options, or the value of one.
function isRequirement(text: string): boolean {
  return /^git\+|^\w[\w.[\],-]* ?@/.test(text) || parseRequirement(text, '', '.').location === undefined;
}

/** The lists of strings in Python code, by the name or the quoted key that they are given to. */
function listsIn(code: string): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  const given = new RegExp(String.raw`(\b\w{1,40}|["'][\w-]{1,40}["'])\]? ?[=:]\s{0,20}(${LIST}|\w+)`, 'g');
  for (const [, key = '', value = ''] of code.replaceAll(/(?:^|\s)#.*/g, '').matchAll(given)) {
    const list = value.startsWith('[') ? stringsIn(value) : lists.get(value);
    if (list) lists.set(key, list);
  }
  return lists;
}

function stringsIn(code: string): string[] {
  return [...code.matchAll(/#.*|"([^"\n]*)"|'([^'\n]*)'/g)].flatMap(([, double, single]) => double ?? single ?? []);
}

function withoutComment(line: string): string {
  return line.replace(/\s#.*/, '').trim();
}

function iniIn(tree: Tree, root: string, name: string): ReturnType<typeof parseIni> {
  return parseIni(textIn(tree, root, name));
}
