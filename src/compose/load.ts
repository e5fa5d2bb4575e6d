import { posix } from 'node:path';
import type { Place } from '../errors/errors.ts';
import { checkCount } from '../files/limits.ts';
import { broken, itemsAt, keysAt, keysIn, parseCompose, textAt, textsAt, type Value } from './document.ts';
import { type EnvSource, readEnvFile, type Variables } from './env-files.ts';
import { interpolator } from './interpolate.ts';
import { MAX_BYTES, MAX_CONTAINERS, MAX_EXTENDS, MAX_FILES } from './limits.ts';
import { merge, normalize } from './merge.ts';

export interface ProjectFiles {
  files: string[];
  /** In place of the project's `.env`. */
  envFiles?: string[];
  /** Default: the folder of the first file. */
  directory?: string;
}

/** A Compose project with its files merged, and every `include` and `extends` followed. */
export interface Project {
  root: Value;
  variables: Variables;
  /** For the services that come from an included project. */
  includedVariables: Map<string, Variables>;
}

interface Loading extends EnvSource {
  filesRead: number;
}

type Open = (file: string, directory: string, from?: Place) => Value;

const MEND_PATH = 'Mend the path, or commit the file.';

export function loadProject(source: EnvSource, files: ProjectFiles): Project {
  return load({ ...source, filesRead: 0 }, files, new Map(Object.entries(source.env)), []);
}

/** A path of a Compose file from the repository's root. One that leads out of it starts with `/`, `~` or `..`. */
export function pathFrom(directory: string, path: string): string {
  return /^[/~]/.test(path) ? path : posix.join(directory, path, '.');
}

export function isServiceName(name: string): boolean {
  return /^(?!\.+$)[\w.-]{1,100}$/.test(name);
}

export function isOutside(path: string): boolean {
  return /^(?:[/~]|\.\.(?:\/|$))/.test(path);
}

/** `trail` has the places of the `include` entries that led here. */
function load(loading: Loading, project: ProjectFiles, outer: Variables, trail: Place[]): Project {
  const { files, directory = posix.dirname(files[0] ?? '') } = project;
  const from = trail.at(-1);
  const variables = readVariables(loading, { ...project, directory }, outer, from);
  const open = opener(loading, variables);
  const includedVariables = new Map<string, Variables>();
  let root: Value = { place: { file: files[0] ?? '', line: 1 }, directory, keys: new Map() };
  for (const file of files) {
    if (from && trail.some((place) => place.file === file)) {
      throw broken(from, `includes ${file}, which leads back to it`, 'Remove one `include` of the circle.');
    }
    const document = open(file, directory, from);
    for (const entry of itemsAt(document, 'include')) {
      const included = load(loading, includedFiles(entry), variables, [...trail, entry.place]);
      for (const name of keysAt(included.root, 'services').keys()) {
        includedVariables.set(name, included.includedVariables.get(name) ?? included.variables);
      }
      root = merge(root, included.root);
    }
    root = merge(root, withExtends(document, open));
    checkCount(file, keysAt(root, 'services').size, MAX_CONTAINERS, 'services');
  }
  return { root, variables, includedVariables };
}

function readVariables(loading: Loading, project: ProjectFiles, outer: Variables, from?: Place): Variables {
  const { envFiles = [], directory = '.' } = project;
  let own: Variables = new Map();
  for (const file of envFiles.length > 0 ? envFiles : [posix.join(directory, '.env')]) {
    checkCount(file, (loading.filesRead += Number(envFiles.length > 0)), MAX_FILES, 'files in its Compose project');
    const read = isOutside(file) ? undefined : readEnvFile(loading, file, new Map([...own, ...outer]));
    if (!read && envFiles.length > 0) throw notFound(file, from);
    own = new Map([...own, ...(read ?? [])]);
  }
  return new Map([...own, ...outer]);
}

function opener(loading: Loading, variables: Variables): Open {
  const opened = new Map<string, Value>();
  return (file, directory, from) => {
    const key = `${directory}\0${file}`;
    const known = opened.get(key);
    if (known) return known;
    checkCount(from?.file ?? file, ++loading.filesRead, MAX_FILES, 'files in its Compose project');
    const text = isOutside(file) ? undefined : loading.tree.read(file, MAX_BYTES);
    if (text === undefined) throw notFound(file, from);
    const interpolate = interpolator((name) => variables.get(name));
    const document = parseCompose(file, text, directory, interpolate);
    checkTop(document);
    opened.set(key, document);
    return document;
  };
}

function checkTop(document: Value): void {
  const help = 'Put its services under the key `services`.';
  if (document.items || document.text) throw broken(document.place, 'is no Compose file', help);
  const isKnown = (key: string): boolean =>
    /^(?:x-|(?:version|name|include|services|networks|volumes|secrets|configs|models)$)/.test(key);
  const [key, value] = [...keysIn(document, '')].find(([name]) => !isKnown(name)) ?? [];
  if (value) throw broken(value.place, `has the key "${key}", which Compose does not know`, help);
  checkCount(document.place.file, keysAt(document, 'services').size, MAX_CONTAINERS, 'services');
}

function includedFiles(entry: Value): ProjectFiles {
  const resolve = (paths: string[]): string[] => paths.map((path) => pathFrom(entry.directory, path));
  return {
    files: resolve(entry.text === undefined ? textsAt(entry, 'path') : [entry.text]),
    envFiles: resolve(textsAt(entry, 'env_file')),
    directory: resolve(textsAt(entry, 'project_directory'))[0],
  };
}

function withExtends(document: Value, open: Open): Value {
  const services = document.keys?.get('services');
  if (!services) return document;
  const keys = [...keysIn(services, 'services')].map(([name, service]): [string, Value] => {
    if (isServiceName(name)) return [name, extend(document, name, service, open, 0)];
    throw broken(service.place, `has a service named "${name}"`, 'Use up to 100 letters, digits and . _ -');
  });
  return { ...document, keys: new Map([...keysIn(document, ''), ['services', { ...services, keys: new Map(keys) }]]) };
}

function extend(document: Value, name: string, service: Value, open: Open, depth: number): Value {
  const own = normalize(service, name);
  const link = own.keys?.get('extends');
  if (!link) return own;
  if (depth >= MAX_EXTENDS) {
    throw broken(link.place, `has \`extends\` in a circle, or more than ${MAX_EXTENDS} deep`, 'Shorten the chain.');
  }
  const [baseName = '', named] = [link.text ?? textAt(link, 'service'), textAt(link, 'file')];
  const file = named && pathFrom(link.directory, named);
  const other = file ? open(file, posix.dirname(file), link.place) : document;
  const base = keysAt(other, 'services').get(baseName);
  if (!base) throw broken(link.place, `extends "${baseName}", which ${other.place.file} lacks`, 'Mend the name.');
  return { ...merge(extend(other, baseName, base, open, depth + 1), own), place: own.place };
}

function notFound(file: string, from?: Place): Error {
  return from
    ? broken(from, `names ${file}, which is no file of the repository`, MEND_PATH)
    : broken({ file }, 'is no file of the repository', MEND_PATH);
}
