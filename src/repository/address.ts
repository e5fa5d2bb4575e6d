import { posix } from 'node:path';

/** Where a repository is, whichever way that was spelled. */
export interface Address {
  /** In lower case. Empty for a folder of this machine. */
  host: string;
  /** Empty for the protocol's usual one. */
  port: string;
  web: boolean;
  user: string;
  /** Without `.git`, and in the case in which it was written. */
  path: string;
}

const URL_FORM = /^(?:git\+)?(https?|ssh|git):\/\/(?:(\w[^/@]*)@)?(\w[\w.-]*|\[[\da-f:]+\])(?::(\d+))?[/:](.+)$/i;
const SCP_FORM = /^(?:(\w[\w.-]*)@)?(\w[\w.-]*|\[[\da-f:]+\]):(?![:]|\/\/)(.+)$/i;
const USUAL_PORTS: Record<string, string> = { https: '443', http: '80', ssh: '22', git: '9418' };

export function addressOf(url: string): Address | undefined {
  if (/\p{Cc}/u.test(url)) return undefined;
  const folder = /^(?:file:\/\/)?(\/.*)$/.exec(url)?.[1];
  if (folder) return { host: '', port: '', web: false, user: '', path: withoutEnding(posix.normalize(folder)) };
  const [, scpUser, scpHost, scpPath] = SCP_FORM.exec(url) ?? [];
  const parts = URL_FORM.exec(url)?.slice(1) ?? ['ssh', scpUser, scpHost, '', scpPath];
  const [written = '', user = '', host, port = '', path] = parts;
  if (!host || !path) return undefined;
  const protocol = written.toLowerCase();
  const web = protocol.startsWith('http');
  return {
    host: host.toLowerCase(),
    port: port === USUAL_PORTS[protocol] ? '' : port,
    web,
    user: web ? '' : user,
    path: withoutEnding(path).replace(/^\/+/, ''),
  };
}

export function sameRepository(first: string, second: string): boolean {
  const [a, b] = [addressOf(first), addressOf(second)];
  if (!a || !b || a.host !== b.host) return false;
  if (a.host === '') return a.path === b.path;
  // A server's web port says nothing about its ssh port.
  const sameServer = a.web === b.web ? a.port === b.port : (a.web ? b : a).port === '';
  return sameServer && a.path.toLowerCase() === b.path.toLowerCase();
}

/** The URL of the same repository on the server's own origin, which is where a token works. */
export function onServer(url: string, serverUrl: string): string | undefined {
  const there = `${serverUrl.replace(/\/+$/, '')}/${addressOf(url)?.path}`;
  return sameRepository(url, there) ? there : undefined;
}

/** What to write in `clone` and in the scope. Holds no credentials. */
export function entryFor(url: string, serverUrl: string): string {
  const path = addressOf(url)?.path ?? '';
  return onServer(url, serverUrl) && /^[\w-]+\/[\w.-]+$/.test(path) ? path : withoutLogin(url);
}

export function withoutLogin(url: string): string {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, '$1').replace(/^([a-z+]+:\/\/[^/:@]*):[^/]*@/i, '$1@');
}

/** A submodule's URL. As in git, a relative one starts at the URL of the repository that holds it. */
export function resolveRelative(url: string, base: string): string {
  if (!/^\.\.?\//.test(url)) return url;
  const [, server = '', path = ''] = /^([a-z+]+:\/\/[^/]*|[^/]*:)?(.*)$/is.exec(base) ?? [];
  return server + posix.join(path, url);
}

function withoutEnding(path: string): string {
  return path.replace(/(?:\/?\.git)?\/?$/i, '');
}
