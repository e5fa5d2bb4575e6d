import { posix } from 'node:path';
import type { Tree } from '../files/tree.ts';
import { containerOf } from './container.ts';
import { type EnvSource, readEnvFile } from './env-files.ts';
import { loadProject, pathFrom, type ProjectFiles } from './load.ts';
import { selectServices } from './select.ts';
import { type ComposeServices, servicesFor } from './services.ts';

/** What `docker compose up` is given. Paths are from the repository's root. */
export interface ComposeRequest extends ProjectFiles {
  /** The shell's variables. */
  env: Record<string, string>;
  profiles?: string[];
  /** The names after `up`. */
  only?: string[];
  withoutDependencies?: boolean;
}

// Each in Compose's order of preference.
const NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];
const OVERRIDES = ['compose', 'docker-compose'].flatMap((stem) => [`${stem}.override.yml`, `${stem}.override.yaml`]);

/** The files that Compose reads in `directory` when it is given none. */
export function findComposeFiles(tree: Tree, directory: string): string[] {
  const [file, override] = [NAMES, OVERRIDES].map((names) =>
    names.map((name) => posix.join(directory, name)).find((path) => tree.kind(path) === 'file'),
  );
  if (file === undefined) return [];
  return override === undefined ? [file] : [file, override];
}

/** The files that COMPOSE_FILE names, in the shell or in the `.env` of `directory`. */
export function listedComposeFiles(source: EnvSource, directory: string): string[] {
  const shell = new Map(Object.entries(source.env));
  const listed =
    shell.get('COMPOSE_FILE') ?? readEnvFile(source, posix.join(directory, '.env'), shell)?.get('COMPOSE_FILE');
  return listed ? listed.split(':').map((file) => pathFrom(directory, file)) : [];
}

/** Reads Compose files as data. Throws a `UserError` for what Compose itself would refuse. */
export function readCompose(tree: Tree, request: ComposeRequest): ComposeServices {
  const { env, profiles = [], only = [], withoutDependencies } = request;
  const project = loadProject({ tree, env }, request);
  const containers = selectServices(project, profiles, only)
    .filter(([name]) => !withoutDependencies || only.length === 0 || only.includes(name))
    .map(([name, one]) => containerOf(project, name, one));
  return servicesFor({ tree, env }, containers);
}
