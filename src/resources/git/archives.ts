import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { HostInterceptor, Exchange } from '../../network/interceptor.ts';
import { addressOf, entryFor } from '../../repository/address.ts';
import { ARCHIVE_HOSTS, type ArchiveRequest, parseArchivePath, slugInPath } from './archive-path.ts';
import { commitIn, type Mirror, mirrorOf } from './mirror.ts';
import { listingHelp } from './notices.ts';

interface ArchiveSources {
  mirrors: readonly Mirror[];
  serverUrl: string;
  /** A folder out of the steps' sight. */
  scratch: string;
}

/** Package managers fetch a dependency on github.com as an archive, so installs get those of listed repositories. */
export function archiveInterceptors(sources: ArchiveSources): HostInterceptor[] {
  if (!sources.mirrors.some(({ urls }) => urls.some((url) => addressOf(url)?.host === 'github.com'))) return [];
  return ARCHIVE_HOSTS.map((host) => ({
    group: 'github',
    fallback: true,
    domains: [host],
    matches: (asked, port) => asked === host && port === 443,
    rule: (action) =>
      action === 'install'
        ? { decision: 'allowed', serve: (exchange) => serve(exchange, sources) }
        : { reason: 'it is not on the allowlist', grant: { action, host } },
  }));
}

async function serve(exchange: Exchange, sources: ArchiveSources): Promise<void> {
  const { host, request, response } = exchange;
  const { method = '', url: path = '' } = request;
  const slug = slugInPath(host, path);
  const mirror = slug === undefined ? undefined : mirrorOf(urlOf(slug), sources.mirrors);
  const archive = parseArchivePath(host, path);
  if (mirror && archive && ['GET', 'HEAD'].includes(method)) {
    const commit = await commitIn(mirror.git, archive.ref ?? 'HEAD');
    // A lockfile may pin a commit that is on no branch. Any other unknown text stays here.
    const mayAsk = commit !== undefined || /^[\da-f]{40}$/.test(archive.ref ?? '');
    if (mayAsk && (await relay(exchange, sources))) return;
    if (commit) return sendArchive(exchange, { ...archive, commit }, mirror, sources.scratch);
    return void response.writeHead(404).end(`No branch or tag of ${slug} has ${archive.ref}.\n`);
  }
  // pnpm and Yarn ask whether a repository is public. Told that it is not, they use git, and so the mirror.
  if (mirror && method === 'HEAD' && /^\/[^/]+\/[^/]+$/.test(path)) return void response.writeHead(404).end();
  const unlisted = slug !== undefined && !mirror;
  const reason = unlisted ? `clone does not list ${slug}` : 'clone opens only the archives of listed repositories';
  // A release's file is no part of the repository.
  const listable = unlisted && !path.includes('/releases/');
  const clone = listable ? entryFor(urlOf(slug), sources.serverUrl) : undefined;
  const remedy = clone ? { help: listingHelp(clone), clone } : { grant: { action: 'install', host } };
  exchange.deny({ reason, ...remedy });
  response.writeHead(403, { 'content-type': 'text/plain' }).end(`Denied by Firstrun: ${reason}.\n`);
}

/** GitHub's own bytes are what a lockfile has the hash of. Nothing of the step's request goes along but its path. */
async function relay(exchange: Exchange, { mirrors }: ArchiveSources): Promise<boolean> {
  const { method = 'GET', url: path = '' } = exchange.request;
  const answer = await exchange.forward({ method, path, headers: { 'user-agent': 'firstrun' } }).catch(() => undefined);
  if (!answer) return false;
  const { statusCode, headers } = answer;
  if (statusCode === 200) {
    const kept = Object.entries(headers).filter(([name]) => name.startsWith('content-'));
    await pipeline(answer, exchange.response.writeHead(200, Object.fromEntries(kept)));
    return true;
  }
  answer.destroy();
  const [location, host = '', onward = ''] = /^https:\/\/([^/]+)(\/.*)$/.exec(headers.location ?? '') ?? [];
  const next = parseArchivePath(host, onward);
  if (!next || !mirrorOf(urlOf(next.slug), mirrors)) return false;
  exchange.response.writeHead(302, { location, 'content-length': 0 }).end();
  return true;
}

async function sendArchive(
  { request, response }: Exchange,
  { slug, ref = 'HEAD', format, legacy, commit }: ArchiveRequest & { commit: string },
  mirror: Mirror,
  scratch: string,
): Promise<void> {
  const version = ref.replace(/^refs\/(?:heads|tags)\//, '').replace(/^v(?=\d)/, '');
  const top = (legacy ? `${slug}-${commit.slice(0, 7)}` : `${slug.split('/')[1]}-${version}`).replaceAll('/', '-');
  const file = join(scratch, `archive-${randomUUID()}`);
  try {
    await mirror.git('archive', `--format=${format}`, `--prefix=${top}/`, `--output=${file}`, commit);
    const type = format === 'zip' ? 'application/zip' : 'application/x-gzip';
    response.writeHead(200, { 'content-type': type, 'content-length': (await stat(file)).size });
    if (request.method === 'HEAD') response.end();
    else await pipeline(createReadStream(file), response);
  } finally {
    await rm(file, { force: true });
  }
}

function urlOf(slug: string): string {
  return `https://github.com/${slug}`;
}
