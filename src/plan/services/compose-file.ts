import { posix } from 'node:path';
import { isOutside } from '../../compose/load.ts';
import { findComposeFiles, listedComposeFiles, readCompose } from '../../compose/read.ts';
import { orUndefined } from '../../errors/errors.ts';
import type { Notice, NotProved } from '../../evidence/record.ts';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';

export interface FoundServices {
  services: Service[];
  /** What the repository asks for, and cannot be started. */
  missing: NotProved[];
  notices: Notice[];
}

const FOR_DEVELOPMENT = /^(?:docker-)?compose[.-](?:dev|development|local)\.ya?ml$/;
const DOCKER_FOLDERS = ['docker', '.docker', 'dev'];

/** The Compose files that a newcomer would use: those of COMPOSE_FILE, or else the nearest to `folders`. */
export function findNearestCompose({ env }: Scenario, tree: Tree, folders: string[]): string[] {
  const near = [...new Set([...folders, ...folders.flatMap(ancestry)])];
  const byDefault = (folder: string): string[] => {
    // An env file that Compose cannot read is a fault only beside a Compose file, and is reported with that.
    const listed = orUndefined(() => listedComposeFiles({ tree, env }, folder)) ?? [];
    return listed.some((file) => !isOutside(file) && tree.kind(file) === 'file')
      ? listed
      : findComposeFiles(tree, folder);
  };
  const forDevelopment = (folder: string): string[] =>
    tree
      .list(folder)
      .filter(({ name }) => FOR_DEVELOPMENT.test(name))
      .slice(0, 1)
      .map(({ name }) => posix.join(folder, name));
  const below = near.flatMap((folder) => DOCKER_FOLDERS.map((name) => posix.join(folder, name)));
  for (const group of [near, below.filter((folder) => tree.kind(folder) === 'directory')]) {
    for (const find of [byDefault, forDevelopment]) {
      const files = group.map(find).find((found) => found.length > 0);
      if (files) return files;
    }
  }
  return [];
}

export function readComposeServices({ env, directory }: Scenario, tree: Tree, files: string[]): FoundServices {
  const { services, notStarted, notices } = readCompose(tree, { files, env });
  const missing = notStarted.map(({ name, reason, place }): NotProved => {
    const message = `${name} (${place.file}:${place.line}) is not started: ${reason}`;
    return { action: 'service', code: 'service-not-started', directory, message };
  });
  return { services, missing, notices };
}
