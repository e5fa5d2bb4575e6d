import { posix } from 'node:path';
import { checkCount } from '../files/limits.ts';
import { ancestry } from '../files/paths.ts';
import type { Tree } from '../files/tree.ts';
import type { ServiceTypeName } from '../services/service.ts';
import { TYPES } from '../services/types.ts';
import { CannotStart, type Mount } from './container.ts';
import { MAX_BYTES, MAX_INIT_SCRIPTS } from './limits.ts';
import { isOutside } from './load.ts';
import { changes } from './settings.ts';

const INIT_FOLDER = '/docker-entrypoint-initdb.d';
const ABSOLUTE_PATH = /(?<![\w./])(?:\/[\w.-]+){1,6}/g;
const SQL_SCRIPT = /\.(?:sh|sql(?:\.(?:gz|bz2|xz|zst))?)$/;
/** The images pass over other files. */
const RUN_BY_IMAGE: Partial<Record<ServiceTypeName, RegExp>> = {
  postgres: SQL_SCRIPT,
  mysql: SQL_SCRIPT,
  mariadb: SQL_SCRIPT,
  mongodb: /\.(?:sh|js)$/,
};
/** What a server reads with no option that names it. */
const CONFIGURATION =
  /^\/etc\/(?:mysql|my\.cnf|rabbitmq)|^\/var\/lib\/postgresql\/.*\.conf$|^\/(?:opt\/)?bitnami\/.*(?:conf|etc)|^\/usr\/(?:local\/)?(?:share|lib)\/postgresql|^\/(?:opt\/rabbitmq\/)?plugins/;

export function checkConfiguration(tree: Tree, mounts: Mount[]): void {
  const found = mounts.find(({ source, target }) => source && exists(tree, source) && CONFIGURATION.test(target));
  if (found) throw changes(`its configuration ${found.source}`);
}

/** The text of the repository's file that a container sees at `path`. */
export function readMounted(tree: Tree, mounts: Mount[], path: string): string | undefined {
  const { source, target = '' } = mounts.findLast((one) => `${path}/`.startsWith(`${one.target}/`)) ?? {};
  if (source === undefined || isOutside(source)) return undefined;
  return tree.read(posix.join(source, posix.relative(target, path)), MAX_BYTES);
}

/** The files that the image would run on its empty database, in its order. */
export function initScriptsOf(tree: Tree, type: ServiceTypeName, mounts: Mount[]): string[] {
  const scripts = [...initFolderOf(tree, type, mounts)].sort(([a], [b]) => (a < b ? -1 : 1));
  const targets = new Set(mounts.flatMap(({ source, target }) => (source ? target : [])));
  return scripts.map(([name, file]) => {
    const ending = TYPES[type].initEndings?.find((one) => name.endsWith(one));
    if (!ending || !file.endsWith(ending)) throw new CannotStart(`Firstrun cannot run its init script ${file}`);
    const text = (tree.readBytes(file, MAX_BYTES)?.toString() ?? '').replaceAll(/^[ \t]*(?:#|--).*/gm, '');
    // The server cannot see the clone, so it has none of the mounted files.
    const paths = new Set(text.match(ABSOLUTE_PATH));
    const need = [...paths].flatMap(ancestry).find((path) => targets.has(path));
    if (need) throw new CannotStart(`its init script ${file} uses ${need}, which only the container has`);
    return file;
  });
}

/** By their names in the container. */
function initFolderOf(tree: Tree, type: ServiceTypeName, mounts: Mount[]): Map<string, string> {
  const isRun = (name: string): boolean => !name.startsWith('.') && RUN_BY_IMAGE[type]?.test(name) === true;
  const sources = new Map(mounts.map(({ source, target }) => [target, source]));
  const folder = RUN_BY_IMAGE[type] && sources.get(INIT_FOLDER);
  if (folder && isOutside(folder)) throw new CannotStart(`its init scripts in ${folder} are outside the repository`);
  const listed = folder ? tree.list(folder).filter(({ kind }) => kind !== 'directory') : [];
  const files = new Map(listed.map(({ name }): [string, string | undefined] => [name, posix.join(folder ?? '', name)]));
  for (const [target, source] of sources)
    if (posix.dirname(target) === INIT_FOLDER) files.set(posix.basename(target), source);
  const scripts = [...files].filter(([name]) => isRun(name));
  checkCount(folder ?? INIT_FOLDER, scripts.length, MAX_INIT_SCRIPTS, 'init scripts', 'Join some of them.');
  return new Map(
    scripts.map(([name, file]) => {
      if (file !== undefined && exists(tree, file) && tree.kind(file) === 'file') return [name, file];
      throw new CannotStart(`its init script ${file ?? name} is no file of the repository`);
    }),
  );
}

function exists(tree: Tree, path: string): boolean {
  return !isOutside(path) && tree.kind(path) !== undefined;
}
