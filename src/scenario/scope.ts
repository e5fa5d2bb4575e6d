import { join, resolve } from 'node:path';
import { UserError } from '../errors.ts';
import { isInside, realPath } from '../files/paths.ts';
import { sameRepository } from '../repository/address.ts';
import type { Scenario } from './scenario.ts';

/** What the caller lets a scenario reach. */
export interface Scope {
  project: string;
  /** The runner's HOME, for `~`. */
  home: string;
  /** Paths, `owner/name`, repository URLs and `localhost:PORT`, as typed. */
  entries: readonly string[];
}

export function resolvePath(written: string, { project, home }: Scope): string {
  return /^~(?:\/|$)/.test(written) ? join(home, written.slice(1)) : resolve(project, written);
}

/** Links are resolved first, so one inside the project does not lead out of it. */
export function coversPath(scope: Scope, real: string): boolean {
  return ['.', ...scope.entries].some((entry) => {
    const root = realPath(resolvePath(entry, scope));
    return root !== undefined && isInside(root, real);
  });
}

export function coversPort({ entries }: Scope, port: number): boolean {
  return entries.some((entry) => /^(?:localhost|127\.0\.0\.1):(\d+)$/i.exec(entry)?.[1] === String(port));
}

export function coversRepository({ entries }: Scope, url: string, serverUrl: string): boolean {
  return entries.some((entry) => {
    const onServer = /^\w[\w-]*\/[\w.-]+\/?$/.test(entry);
    const named = onServer ? `${serverUrl.replace(/\/+$/, '')}/${entry}` : entry;
    return sameRepository(named.replace(/^github:/, 'https://github.com/'), url);
  });
}

export function outOfScope({ name, place }: Scenario, key: string, entry: string): UserError {
  const message = `scenarios.${name}.${key} reaches ${entry}, which is beyond the project and the caller's scope.`;
  return new UserError(
    'out-of-scope',
    message,
    `To allow it, add --scope ${entry} (in the Action: \`scope: ${entry}\`).`,
    place,
  );
}
