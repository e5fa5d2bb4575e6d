import { canonicalHost } from '../text/host-name.ts';
import { addressOf } from './address.ts';

const SHORTHANDS: Record<string, string> = { github: 'github.com', gitlab: 'gitlab.com', bitbucket: 'bitbucket.org' };
const GITHUB_ARCHIVE =
  /^https:\/\/(?:codeload\.github\.com|api\.github\.com\/repos|github\.com(?=\/[^/]+\/[^/]+\/archive\/))\//;

/** The web address of the repository that a manager's address of a dependency stands for, where `clone` can serve it. */
export function dependencyRepository(location: string, isGit: boolean): string | undefined {
  if (!isGit && !GITHUB_ARCHIVE.test(location)) return undefined;
  const url = location
    .replace(/[?#].*/s, '')
    .replace(GITHUB_ARCHIVE, 'https://github.com/')
    .replace(
      /^(?:(github|gitlab|bitbucket):)?(?=[\w.-]+\/[\w.-]+$)/,
      (_, site = 'github') => `https://${SHORTHANDS[site]}/`,
    );
  const address = addressOf(url);
  const host = canonicalHost(address?.host ?? '');
  if (address === undefined || host === undefined) return undefined;
  const whole = address.path.replace(/@.*/, '');
  const path = (host === 'github.com' ? whole.split('/').slice(0, 2).join('/') : whole).replace(/\.git$/, '');
  // Only GitHub's archives are served from a mirror.
  if (!/^\w[\w.-]*(?:\/\w[\w.-]*)+$/.test(path) || /\.(?:tar|gz|zip)$/.test(path)) return undefined;
  return address.port && !address.web
    ? `ssh://git@${host}:${address.port}/${path}`
    : `${url.includes('http://') ? 'http' : 'https'}://${host}${address.port && `:${address.port}`}/${path}`;
}
