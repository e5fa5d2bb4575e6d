import type { Place } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import { checkCount } from '../files/limits.ts';
import { MAX_SERVICES, type Service } from '../services/service.ts';
import { TYPES } from '../services/types.ts';
import { canonicalHost } from '../text/host-name.ts';
import { CannotStart, type Container } from './container.ts';
import { broken } from './document.ts';
import { type EnvSource, readEnvFile, type Variables } from './env-files.ts';
import { readImage } from './image.ts';
import { MAX_FILES } from './limits.ts';
import { isOutside } from './load.ts';
import { loginOf, type ReadVariable } from './login.ts';
import { checkConfiguration, initScriptsOf, readMounted } from './mounts.ts';
import { publishedAs } from './ports.ts';
import { settingsOf } from './settings.ts';

export interface NotStarted {
  name: string;
  /** A clause, such as "it is built from a Dockerfile". */
  reason: string;
  /** Undefined where it is built. */
  image?: string;
  place: Place;
}

export interface ComposeServices {
  services: Service[];
  notStarted: NotStarted[];
  notices: Notice[];
}

/** A service whose ports are still those inside its container. */
interface Draft {
  container: Container;
  service: Service;
  tuning: string[];
}

/** The services that stand in for containers, and the containers for which none can. */
export function servicesFor(source: EnvSource, containers: Container[]): ComposeServices {
  const drafts: Draft[] = [];
  const notStarted: NotStarted[] = [];
  for (const container of containers) {
    const { name, place, image, isBuilt } = container;
    try {
      drafts.push(draftOf(source, container));
    } catch (error) {
      if (!(error instanceof CannotStart)) throw error;
      notStarted.push({ name, reason: error.message, image: isBuilt ? undefined : image, place });
    }
    checkCount(place.file, drafts.length, MAX_SERVICES, 'services to start', 'Put some of them in a profile.');
  }
  const services = withPorts(drafts, containers);
  return { services, notStarted, notices: drafts.flatMap((draft, index) => notApplied(draft, services[index])) };
}

function draftOf(source: EnvSource, container: Container): Draft {
  const { name, place, mounts } = container;
  if (container.isBuilt) throw new CannotStart('it is built from a Dockerfile');
  if (!container.image) throw new CannotStart('it names no image');
  const image = readImage(container.image);
  if (!image) throw new CannotStart(`Firstrun has no server for the image ${container.image}`);
  const { type, version } = image;
  const environment = environmentOf(source, container);
  const {
    port = TYPES[type].port,
    webPort = TYPES[type].webPort,
    tuning,
    ...set
  } = settingsOf(container, image, environment);
  checkConfiguration(source.tree, mounts);
  const initScripts = initScriptsOf(source.tree, type, mounts);
  const aliases = [...new Set(container.aliases.flatMap((alias) => canonicalHost(alias) ?? []))].filter(
    (alias) => alias !== name,
  );
  const service: Service = {
    name,
    type,
    version,
    origin: 'compose',
    place,
    port,
    innerPort: port,
    webPort: type === 'rabbitmq' && !image.tag.includes('management') ? undefined : webPort,
    ...loginOf(image, variableReader(source, container, environment)),
    ...set,
    ...(type === 'postgres' && { pgvector: image.name.endsWith('/pgvector') }),
    ...(aliases.length > 0 && { aliases }),
    ...(initScripts.length > 0 && { initScripts, environment: Object.fromEntries(environment) }),
  };
  return { container, service, tuning };
}

function environmentOf(source: EnvSource, { envFiles, environment, variables, place }: Container): Variables {
  checkCount(place.file, envFiles.length, MAX_FILES, 'env files for one service');
  const all = new Map<string, string>();
  const outer = { get: (name: string): string | undefined => variables.get(name) ?? all.get(name) };
  for (const { path, isRequired } of envFiles) {
    const read = isOutside(path) ? undefined : readEnvFile(source, path, outer);
    if (!read && isRequired) throw new CannotStart(`its env file ${path} is not committed, and has no template`);
    for (const [name, value] of read ?? []) all.set(name, value);
  }
  return new Map([...all, ...environment]);
}

/** The images take an empty variable for none, and read `NAME_FILE` in place of `NAME`. */
function variableReader({ tree }: EnvSource, { mounts }: Container, environment: Variables): ReadVariable {
  const read = (name: string): string | undefined => {
    const path = environment.get(`${name}_FILE`);
    if (environment.get(name) || !path) return environment.get(name);
    const text = readMounted(tree, mounts, path);
    if (text === undefined) throw new CannotStart(`its ${name}_FILE is no file of the repository`);
    return text.trimEnd();
  };
  return (...names) => names.map(read).find(Boolean);
}

function withPorts(drafts: Draft[], containers: Container[]): Service[] {
  const owners = new Map<number, string>();
  const claim = ({ name, ports, place, hasHostNetwork }: Container, inner?: number): number | undefined => {
    const found = inner === undefined ? undefined : hasHostNetwork ? { port: inner, place } : publishedAs(ports, inner);
    if (!found) return undefined;
    const owner = owners.get(found.port);
    if (owner) {
      const help = 'Publish one of them on another port, or put it in a profile.';
      throw broken(found.place, `publishes both "${owner}" and "${name}" on port ${found.port}`, help);
    }
    owners.set(found.port, name);
    return found.port;
  };
  const claimed = drafts.map(({ container, service }) =>
    [service.port, service.webPort].map((port) => claim(container, port)),
  );
  // What dials the port of a container that is not started must not reach another server.
  const taken = new Set([
    ...owners.keys(),
    ...containers.flatMap(({ ports }) => ports.map(({ published }) => published)),
  ]);
  const free = (wanted: number): number => {
    let port = wanted;
    while (taken.has(port)) port = port === 65_535 ? 1024 : port + 1;
    taken.add(port);
    return port;
  };
  return drafts.map(({ service }, index) => {
    const [port = free(service.port), published] = claimed[index] ?? [];
    const webPort = published ?? (service.type === 'mailpit' && service.webPort ? free(service.webPort) : undefined);
    return { ...service, port, webPort, isUnpublished: claimed[index]?.[0] === undefined || undefined };
  });
}

function notApplied({ container: { name, place, ports }, tuning }: Draft, service?: Service): Notice[] {
  const unserved = ports.filter(({ published }) => published !== service?.port && published !== service?.webPort);
  const left = new Set([...tuning, ...unserved.map(({ published, target }) => `the port ${published}:${target}`)]);
  if (left.size === 0) return [];
  const message = `The service "${name}" is started without: ${[...left].join(', ')}.`;
  return [{ code: 'compose-not-applied', level: 'info', message, place }];
}
