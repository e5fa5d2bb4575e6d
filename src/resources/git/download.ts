import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Git } from './git-process.ts';
import type { Revision } from './revision.ts';

/**
 * Fills `folder` with one commit, or none where it is unborn. Only `remote` may have a token or the user's configuration, and only `isolated`
 * writes files, so that no filter, hook or line-ending setting of this machine shapes them.
 */
export async function download(
  { remote, isolated }: { remote: Git; isolated: Git },
  url: string,
  revision: Revision,
  folder: string,
): Promise<void> {
  const shallow = ['--depth=1', '--progress', '--no-recurse-submodules'];
  if (revision.kind === 'unborn') {
    await isolated('init', '--quiet', '--template=', `--initial-branch=${revision.branch}`);
    await isolated('remote', 'add', '--', 'origin', url);
  } else if (revision.kind === 'exact') {
    const { source } = revision;
    const format = /^[\da-f]{64}$/.test(source) ? 'sha256' : 'sha1';
    await isolated('init', '--quiet', '--template=', `--object-format=${format}`);
    await isolated('remote', 'add', '--', 'origin', url);
    await remote('fetch', ...shallow, 'origin', source.startsWith('refs/tags/') ? `${source}:${source}` : source);
    await isolated('checkout', '--progress', '--detach', 'FETCH_HEAD');
  } else {
    const branch = revision.kind === 'name' ? [`--branch=${revision.name}`] : [];
    // --no-local, or the clone of a path would share its object files with the source.
    const bare = ['--no-local', '--no-checkout', '--template=', '--origin=origin'];
    await remote('clone', ...shallow, ...bare, ...branch, '--', url, '.');
    await isolated('checkout', '--progress', '--force', 'HEAD', '--');
  }
  // Hook installers and other tools count on what the stock template leaves.
  for (const name of ['hooks', 'info']) mkdirSync(join(folder, '.git', name), { recursive: true });
  appendFileSync(join(folder, '.git/info/exclude'), '');
}
