import { statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { UserError } from '../errors/errors.ts';
import { realPath } from '../files/paths.ts';
import { addressOf, onServer } from './address.ts';
import type { Credential } from './credential.ts';

export interface Target {
  /** What to call it in messages and reports. Holds no credentials. */
  display: string;
  /** Safe as a folder name. */
  name: string;
  /** '.' unless a path names a subfolder of a repository. */
  subdirectory: string;
  /** What git fetches from. Holds no credentials. */
  url: string;
  /** The top of the repository, where it is on this machine. */
  localRoot?: string;
  /** `owner/name`, where the repository is on the context's server, however it was written. */
  slug?: string;
  /** The `user:password` that the URL held. A function, so that serialising a target cannot reveal it. */
  login?: () => string;
  /** It gets neither the caller's token nor the logins of the user's git. */
  anonymous?: boolean;
}

const FORMS = 'Name a repository as owner/name, an https or ssh URL, or a path.';
const SLUG = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;

export function resolveTarget(repo: string, context: { project: string; serverUrl: string }): Target {
  if (repo.trim() === '' || /^-|^[\w+.-]+::|\p{Cc}/u.test(repo)) throw notARepository(repo);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(repo)) return fromUrl(repo, context.serverUrl);
  const path = resolve(context.project, repo);
  if (realPath(path) !== undefined) return fromPath(path);
  const slug = repo.replace(/(\.git)?\/?$/, '');
  if (SLUG.test(slug)) {
    return { ...fromUrl(`${context.serverUrl.replace(/\/+$/, '')}/${slug}`, context.serverUrl), display: slug };
  }
  if (/^(\w[\w.-]*@)?(\w[\w.-]*|\[[\da-f:]+\]):[^-@][^@]*$/i.test(repo)) return remote(repo);
  throw repo.includes('@') && repo.includes(':') ? notARepository(repo) : missing(path);
}

/** An entry of `clone`. It may be spelled as a dependency is, and a mere folder does not hide `owner/name`. */
export function resolveListed(entry: string, context: { project: string; serverUrl: string }): Target {
  const repo = entry
    .replace(/^github:/, 'https://github.com/')
    .replace(/^git\+/, '')
    .replace(/^(ssh:\/\/[^/:]+):(?!\d+\/)/, '$1/');
  if (!SLUG.test(repo) || isRepository(resolve(context.project, repo))) return resolveTarget(repo, context);
  return { ...resolveTarget(`${context.serverUrl.replace(/\/+$/, '')}/${repo}`, context), display: repo };
}

/** A token is of no use to ssh, so a repository on the token's server is fetched from its web address. */
export function withToken(target: Target, credential: Credential | undefined): Target {
  const url = credential && !addressOf(target.url)?.web && onServer(target.url, credential.serverUrl);
  return url ? { ...target, url } : target;
}

function fromUrl(text: string, serverUrl: string): Target {
  if (!URL.canParse(text)) throw notARepository(text);
  const url = new URL(text);
  if (url.protocol === 'file:' && url.host === '') return fromPath(fileURLToPath(url));
  if (!['https:', 'http:', 'ssh:', 'git:'].includes(url.protocol) || !/^[\w[]/.test(url.host)) {
    throw notARepository(text);
  }
  if (url.search !== '' || url.hash !== '') {
    const message = `The repository URL ${withoutSecrets(text)} has a query or a fragment.`;
    throw new UserError('usage', message, 'Leave out all from the ? or #, and give a branch or tag as the ref.');
  }
  const http = url.protocol.startsWith('http');
  const login = `${unescapeUrl(url.username)}:${unescapeUrl(url.password)}`;
  url.password = '';
  if (http) url.username = '';
  const server = `${serverUrl.replace(/\/+$/, '')}/`.toLowerCase();
  const slug = url.href.slice(server.length).replace(/(\.git)?\/?$/, '');
  return {
    ...remote(url.href),
    ...(url.href.toLowerCase().startsWith(server) && SLUG.test(slug) && { slug }),
    ...(http && login !== ':' && { login: () => login }),
  };
}

function remote(url: string): Target {
  return { display: url, name: folderName(url), subdirectory: '.', url };
}

function fromPath(given: string): Target {
  const real = realPath(given);
  if (real === undefined) throw missing(given);
  if (!statSync(real).isDirectory()) throw new UserError('usage', `${given} is a file, not a repository.`, FORMS);
  const path = basename(real) === '.git' ? dirname(real) : real;
  let root = path;
  while (!isRepository(root)) {
    if (root === dirname(root)) {
      const help = 'Firstrun checks a fresh clone, so it needs a commit: run `git init`, `git add` and `git commit`.';
      throw new UserError('usage', `${given} is not in a git repository.`, help);
    }
    root = dirname(root);
  }
  return { ...remote(root), display: path, subdirectory: relative(root, path) || '.', localRoot: root };
}

function isRepository(folder: string): boolean {
  const has = (name: string): boolean => realPath(join(folder, name)) !== undefined;
  // In a linked work tree or a submodule, .git is a file.
  if (has('.git')) return has('.git/HEAD') || statSync(join(folder, '.git')).isFile();
  return ['HEAD', 'objects', 'refs'].every(has);
}

function folderName(location: string): string {
  const parts = location.replace(/(\.git)?\/*$/, '').split(/[/:]/);
  const safe = (parts.at(-1) ?? '').replace(/[^\w.-]+/g, '-').replace(/^[.-]+/, '');
  return safe.slice(0, 100) || 'repo';
}

function withoutSecrets(text: string): string {
  return text.replace(/^([a-z+]+:\/\/)?.*@/is, '$1').replace(/[?#].*/s, '');
}

function notARepository(repo: string): UserError {
  return new UserError('usage', `${JSON.stringify(withoutSecrets(repo))} does not name a repository.`, FORMS);
}

function missing(path: string): UserError {
  return new UserError('usage', `The repository ${path} does not exist.`, FORMS);
}
