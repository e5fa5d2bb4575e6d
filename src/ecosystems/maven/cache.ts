import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import type { Tree } from '../../files/tree.ts';
import type { StoreFinder } from '../common/package-store.ts';
import { WRAPPER_SETTINGS } from './detect.ts';
import { lineage, reactorOf } from './pom.ts';
import { centralAddress } from './runner.ts';

const PLAIN_CALL = /^(?:mvn|\.\/mvnw)(?: [\w=,.:/-]+)*$/;
const RELEASE_FILE = /^\w[\w.+-]*\.(?:pom|jar|war|zip|exe|gz)$/;
const MOST_ENTRIES = 100_000;

export const mavenStore: StoreFinder = (tree, { root }, command, runnerEnv) => {
  if (!PLAIN_CALL.test(command.trim())) return undefined;
  const at = (name: string): string => posix.join(root, name);
  const central = centralAddress(runnerEnv);
  return {
    kind: 'confirmed',
    name: 'maven',
    lockfile: at('pom.xml'),
    settings: [WRAPPER_SETTINGS, '.mvn/maven.config', '.mvn/settings.xml'].map(at),
    homeSettings: ['.m2/settings.xml', '.mavenrc'],
    manifests: [
      at('.mvn/extensions.xml'),
      ...new Set(
        reactorOf(tree, root)
          ?.all.flatMap(lineage)
          .map(({ file }) => file),
      ),
    ],
    folder: '.m2/repository',
    downloads: (store) => releasesIn(store).map((path) => ({ path, sha1Url: `${central}/${path}.sha1` })),
  };
};

/** Snapshots and lists of versions change, and what came from elsewhere is not named to Central. */
function releasesIn(store: Tree): string[] {
  const found: string[] = [];
  const folders = ['.'];
  for (const folder of folders) {
    const origins = store.readBytes(posix.join(folder, '_remote.repositories'), MAX_SETTINGS_BYTES)?.toString() ?? '';
    const isForeign = (name: string): boolean =>
      origins.split('\n').some((line) => line.startsWith(`${name}>`) && !/>(?:central|firstrun-\d+)\b/.test(line));
    for (const { name, kind } of store.list(folder)) {
      if (found.length + folders.length > MOST_ENTRIES) return found;
      const path = posix.join(folder, name);
      if (kind === 'directory' && /^\w[\w.+-]*$/.test(name) && !name.endsWith('SNAPSHOT')) folders.push(path);
      else if (kind === 'file' && RELEASE_FILE.test(name) && !isForeign(name)) found.push(path);
    }
  }
  return found;
}
