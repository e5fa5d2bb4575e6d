import { inDomain } from './host-name.ts';

/** Each group is a list of domains, and holds every name below them too. */
export const HOST_GROUPS: ReadonlyMap<string, readonly string[]> = new Map([
  ['npm', ['npmjs.org', 'npmjs.com', 'yarnpkg.com']],
  ['jsr', ['jsr.io']],
  ['github', ['github.com', 'githubusercontent.com']],
  ['nodejs', ['nodejs.org']],
]);

export function groupOf(host: string): string | null {
  for (const [group, domains] of HOST_GROUPS) {
    if (domains.some((domain) => inDomain(host, domain))) return group;
  }
  return null;
}
