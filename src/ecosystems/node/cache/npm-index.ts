import { hash } from 'node:crypto';
import type { LockEntry } from '../lockfile/entry.ts';
import { type NpmSettings, PUBLIC_REGISTRY } from '../npm-settings.ts';

/**
 * Where the lockfile omits a package's address, npm asks the registry for it, and then looks that address up in its
 * HTTP cache. This is the entry that leads from the usual address to the archive. With another address npm downloads it.
 */
export function npmIndexEntry(
  { name, version }: LockEntry,
  { integrity, size }: { integrity: string; size: number },
  settings: NpmSettings,
): Record<string, string> {
  const registry = settings[`${name.split('/')[0]}:registry`] ?? settings.registry ?? PUBLIC_REGISTRY;
  const url = `${registry.replace(/\/?$/, '/')}${name}/-/${name.split('/').at(-1)}-${version}.tgz`;
  const key = `make-fetch-happen:request-cache:${url}`;
  const time = Date.now();
  const resHeaders = { 'cache-control': 'public, immutable, max-age=31557600', date: new Date(time).toUTCString() };
  const metadata = { time, url, reqHeaders: {}, resHeaders, options: { compress: true } };
  const entry = JSON.stringify({ key, integrity, time, size, metadata });
  const bucket = hash('sha256', key).replace(/^(..)(..)/, '$1/$2/');
  return { [`.npm/_cacache/index-v5/${bucket}`]: `\n${hash('sha1', entry)}\t${entry}` };
}
