import { addressOf } from '../../repository/address.ts';

export interface Rewrite {
  /** The URLs that the mirror stands for. */
  urls: string[];
  /** The mirror's folder as steps see it. */
  folder: string;
}

const NAME_CHARACTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.'.split('');

/**
 * Git configuration that leads each spelling of the URLs to its mirror. Git minds case, so `texts`, the project's
 * manifests and lockfiles, are searched for other ways in which a name is written.
 */
export function rewriteConfig(rewrites: Rewrite[], texts: string[]): string {
  const rules = new Map<string, string>();
  for (const { urls, folder } of rewrites) {
    for (const spelling of urls.flatMap((url) => spellingsOf(url, texts))) {
      for (const written of [spelling, `${spelling}.git`]) {
        rules.set(written, `file://${folder.replaceAll('%', '%25')}`);
        // A rule matches by prefix and the longest wins, so these leave owner/name-other as it is.
        for (const longer of NAME_CHARACTERS.map((next) => written + next)) {
          if (!rules.has(longer)) rules.set(longer, longer);
        }
      }
    }
  }
  const sections = [...rules].map(([from, to]) => `[url ${quote(to)}]\n\tinsteadOf = ${quote(from)}\n`);
  // Git refuses a submodule from a folder unless told otherwise.
  return `[protocol "file"]\n\tallow = always\n${sections.join('')}`;
}

function spellingsOf(url: string, texts: string[]): string[] {
  const address = addressOf(url);
  if (!address) return [];
  const { host, port, web, path } = address;
  if (host === '') return [path, `file://${path}`];
  const withPort = port ? `${host}:${port}` : host;
  const [site, shell] = web ? [withPort, host] : [host, withPort];
  const user = address.user || 'git';
  const starts = [`https://${site}/`, `http://${site}/`, `git://${shell}/`, `${user}@${host}:`, `${user}@${host}:/`];
  starts.push(`ssh://${user}@${shell}/`, `git+ssh://${user}@${shell}/`, `https://git@${site}/`);
  const pattern = new RegExp(path.replace(/[^\w/]/g, '\\$&'), 'gi');
  const cases = new Set([path, path.toLowerCase(), ...texts.flatMap((text) => text.match(pattern) ?? [])]);
  return [...cases].slice(0, 6).flatMap((name) => starts.map((start) => start + name));
}

function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}
