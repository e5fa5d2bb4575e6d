import { posix } from 'node:path';
import type { Place } from '../errors/errors.ts';
import { checkCount } from '../files/limits.ts';
import { itemsAt, keysAt, textAt, textsAt, type Value } from './document.ts';
import type { Variables } from './env-files.ts';
import { MAX_PORTS } from './limits.ts';
import { pathFrom, type Project } from './load.ts';
import { parsePorts, type PublishedPort } from './ports.ts';

/** What Docker would be asked to run. */
export interface Container {
  name: string;
  place: Place;
  image?: string;
  isBuilt?: boolean;
  aliases: string[];
  entrypoint: string[];
  command: string[];
  /** Over those of `envFiles`. */
  environment: Variables;
  envFiles: { path: string; isRequired: boolean }[];
  /** Those that its env files can refer to. */
  variables: Variables;
  ports: PublishedPort[];
  hasHostNetwork: boolean;
  mounts: Mount[];
}

export interface Mount {
  /** From the repository's root. Undefined for a volume, and for what has no file. */
  source?: string;
  target: string;
}

/** Why a container cannot be started as its author meant it. The message follows the container's name. */
export class CannotStart extends Error {}

const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+/gs;
const QUOTING = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;

export function containerOf(project: Project, name: string, service: Value): Container {
  const variables = project.includedVariables.get(name) ?? project.variables;
  const environment = [...keysAt(service, 'environment')].flatMap(([key, { text }]): [string, string][] => {
    const value = text ?? variables.get(key);
    return value === undefined ? [] : [[key, value]];
  });
  const wordsAt = (key: string): string[] => {
    const text = service.keys?.get(key)?.text;
    return text === undefined ? textsAt(service, key) : splitWords(text);
  };
  checkCount(service.place.file, itemsAt(service, 'ports').length, MAX_PORTS, `ports for "${name}"`, 'Use ranges.');
  const networks = [...keysAt(service, 'networks').values()];
  return {
    name,
    place: service.place,
    image: textAt(service, 'image'),
    isBuilt: itemsAt(service, 'build').length > 0,
    aliases: [
      ...['container_name', 'hostname'].flatMap((key) => textsAt(service, key)),
      ...networks.flatMap((network) => textsAt(network, 'aliases')),
    ],
    entrypoint: wordsAt('entrypoint'),
    command: wordsAt('command'),
    environment: new Map(environment),
    envFiles: itemsAt(service, 'env_file').map((item) => ({
      path: pathFrom(item.directory, item.text ?? textAt(item, 'path') ?? ''),
      isRequired: textAt(item, 'required') !== 'false',
    })),
    variables,
    ports: itemsAt(service, 'ports').flatMap((item) => parsePorts(item.text ?? shortPort(item), item.place)),
    hasHostNetwork: textAt(service, 'network_mode') === 'host',
    mounts: [
      ...itemsAt(service, 'volumes').map(volumeOf),
      ...grantedFiles(project.root, service, 'secrets', '/run/secrets'),
      ...grantedFiles(project.root, service, 'configs', '/'),
    ],
  };
}

/** Splits at spaces and removes quotes, as Compose does. Nothing is expanded. */
export function splitWords(text: string): string[] {
  return (text.replaceAll('\\\n', '').match(WORD) ?? []).map((word) =>
    word.replaceAll(QUOTING, (_, escaped, double, single) => escaped ?? single ?? double.replaceAll(/\\(.)/gs, '$1')),
  );
}

/** `SOURCE:TARGET:MODE`, where a source that is a plain name is a volume. */
export function parseMount(text: string, directory: string): Mount {
  const [source = '', target] = text.split(':');
  if (target === undefined) return mount(undefined, source);
  return mount(/^[.~]|\//.test(source) ? pathFrom(directory, source) : undefined, target);
}

function volumeOf(item: Value): Mount {
  if (item.text !== undefined) return parseMount(item.text, item.directory);
  const source = textAt(item, 'type') === 'bind' ? textAt(item, 'source') : undefined;
  return mount(source && pathFrom(item.directory, source), textAt(item, 'target') ?? '');
}

function grantedFiles(root: Value, service: Value, key: string, folder: string): Mount[] {
  return itemsAt(service, key).map((item) => {
    const name = item.text ?? textAt(item, 'source') ?? '';
    const file = keysAt(root, key).get(name)?.keys?.get('file');
    return mount(
      file?.text && pathFrom(file.directory, file.text),
      posix.resolve(folder, textAt(item, 'target') ?? name),
    );
  });
}

function mount(source: string | undefined, target: string): Mount {
  return { source, target: posix.resolve('/', target) };
}

function shortPort(item: Value): string {
  return `${textAt(item, 'published') ?? ''}:${textAt(item, 'target') ?? ''}/${textAt(item, 'protocol') ?? 'tcp'}`;
}
