import type { Place } from '../errors/errors.ts';
import { ancestry } from '../files/paths.ts';
import type { Call } from '../shell/effect.ts';
import { type Options, readOptions } from '../shell/options.ts';
import { type Container, parseMount } from './container.ts';
import { type EnvSource, readEnvFile } from './env-files.ts';
import { readImage } from './image.ts';
import { isOutside, isServiceName, pathFrom } from './load.ts';
import { parsePorts } from './ports.ts';
import { findComposeFiles, listedComposeFiles, readCompose } from './read.ts';
import { type ComposeServices, servicesFor } from './services.ts';

const COMPOSE_OPTIONS =
  '-f --file -p --project-name --profile --env-file --project-directory --ansi --progress --parallel';
const UP_OPTIONS = '-t --timeout --wait-timeout --pull --scale --attach --no-attach --exit-code-from';
const RUN_OPTIONS = `-p --publish -e --env --env-file -v --volume --name -h --hostname --net --network --network-alias
--entrypoint --restart --platform --pull -u --user -m --memory --cpus --shm-size --tmpfs --ulimit -l --label --expose
--health-cmd --health-interval --health-timeout --health-retries`.replaceAll('\n', ' ');

/** What a call of Docker or Podman is asked to do, such as `up` or `exec`. Undefined for other programs. */
export function containerVerb(words: string[]): string | undefined {
  return split(words)?.options.rest[0];
}

/**
 * The services of a call such as `docker compose up -d db` or `docker run postgres`. Undefined where the call is none of
 * these, or the repository's files do not tell what it starts.
 */
export function readStartCall(
  source: EnvSource,
  { words, directory }: Call,
  place: Place,
): ComposeServices | undefined {
  const { isCompose, options } = split(words) ?? {};
  const [verb, ...args] = options?.rest ?? [];
  if (!options || words.some((word) => /[$`]/.test(withoutOwnFolder(word)))) return undefined;
  if (!isCompose) {
    const container = verb === 'run' ? containerOfRun(source, args, directory, place) : undefined;
    return container && servicesFor(source, [container]);
  }
  const up = readOptions(args, UP_OPTIONS);
  if (verb !== 'up' || up.has('--no-start', '--abort-on-container-exit', '--exit-code-from', '--help'))
    return undefined;
  const paths = (...names: string[]): string[] =>
    options.values(...names).map((path) => pathFrom(directory, withoutOwnFolder(path)));
  const [named, envFiles, [home]] = [paths('-f', '--file'), paths('--env-file'), paths('--project-directory')];
  const files = named.length > 0 ? named : defaultFiles(source, home ?? directory);
  // An earlier command may make them.
  const isThere = (file: string): boolean => !isOutside(file) && source.tree.kind(file) === 'file';
  if (files.length === 0 || !files.every(isThere)) return undefined;
  if (envFiles.some((file) => isOutside(file) || !readEnvFile(source, file, new Map(Object.entries(source.env)))))
    return undefined;
  return readCompose(source.tree, {
    files,
    envFiles,
    directory: home,
    env: source.env,
    profiles: options.values('--profile'),
    only: [...up.operands, ...up.rest],
    withoutDependencies: up.has('--no-deps'),
  });
}

function split([program = '', ...args]: string[]): { isCompose: boolean; options: Options } | undefined {
  if (!/^(?:docker|podman)(?:-compose)?$/.test(program)) return undefined;
  const isCompose = program.endsWith('-compose') || args[0] === 'compose';
  const rest = /^(?:compose|container)$/.test(args[0] ?? '') ? args.slice(1) : args;
  return { isCompose, options: readOptions(rest, COMPOSE_OPTIONS, 0) };
}

/** Those of COMPOSE_FILE, or else the nearest with default names. */
function defaultFiles(source: EnvSource, directory: string): string[] {
  if (isOutside(directory)) return [];
  const listed = listedComposeFiles(source, directory);
  if (listed.length > 0) return listed;
  const found = ancestry(directory).map((folder) => findComposeFiles(source.tree, folder));
  return found.find((files) => files.length > 0) ?? [];
}

function containerOfRun({ env }: EnvSource, args: string[], directory: string, place: Place): Container | undefined {
  // As in `-dp 5432:5432` and `-p5432:5432`.
  const joined = args.map((word) =>
    word.replace(/^-[dit]*([pev])(?:=?(.+))?$/s, (_, key, value) => (value ? `-${key}=${value}` : `-${key}`)),
  );
  const options = readOptions(joined, RUN_OPTIONS, 0);
  const [image = '', ...command] = args.slice(args.length - options.rest.length);
  const type = readImage(image)?.type;
  const [name = type ?? ''] = options.values('--name');
  if (type === undefined || !isServiceName(name) || options.has('--mount', '--link')) return undefined;
  const variables = new Map(Object.entries(env));
  const environment = options.values('-e', '--env').flatMap((text): [string, string][] => {
    const [key = '', value = variables.get(key)] = text.split(/=(.*)/s);
    return value === undefined ? [] : [[key, value]];
  });
  return {
    name,
    place,
    image,
    aliases: options.values('-h', '--hostname', '--network-alias'),
    entrypoint: options.values('--entrypoint'),
    command,
    environment: new Map(environment),
    envFiles: options.values('--env-file').map((path) => ({ path: pathFrom(directory, path), isRequired: true })),
    variables,
    ports: options.values('-p', '--publish').flatMap((text) => parsePorts(text, place)),
    hasHostNetwork: options.values('--net', '--network').includes('host'),
    mounts: options.values('-v', '--volume').map((text) => parseMount(withoutOwnFolder(text), directory)),
  };
}

function withoutOwnFolder(word: string): string {
  return word.replace(/^(?:\$\(pwd\)|`pwd`|\$PWD\b|\$\{PWD\})/, '.');
}
