import { execFileSync } from 'node:child_process';
import { startGitServer } from '../../support/git-server.ts';
import { git } from '../../support/repo.ts';
import { startUpstream } from '../../support/upstream.ts';

export const TOKEN = 'listed-repos-token-0123456789';

/** github.com, where git needs the token. Only the repositories in `open` have archives without it. */
export async function startGitHub(repos, open = []) {
  const server = await startGitServer({ token: TOKEN, repos });
  const asked = [];
  const noted = (handler) => (request, response) => {
    asked.push({ url: request.url, authorization: request.headers.authorization });
    handler(request, response);
  };
  const codeload = (request, response) => {
    const [, slug, legacy, ref] = /^\/([^/]+\/[^/]+)\/(legacy\.)?tar\.gz\/(.+)$/.exec(request.url) ?? [];
    if (!open.includes(slug)) return void response.writeHead(404).end();
    const sha = git(repos[slug], 'rev-parse', '--short=7', ref);
    const top = legacy ? `${slug.replace('/', '-')}-${sha}` : `${slug.split('/')[1]}-${ref}`;
    const body = execFileSync('git', ['archive', '--format=tar.gz', `--prefix=${top}/`, ref], { cwd: repos[slug] });
    response.writeHead(200, { 'content-type': 'application/x-gzip', 'content-length': body.length }).end(body);
  };
  const api = (request, response) => {
    const [, slug, ref] = /^\/repos\/([^/]+\/[^/]+)\/tarball\/?(.*)$/.exec(request.url) ?? [];
    if (!open.includes(slug)) return void response.writeHead(404).end();
    response.writeHead(302, { location: `https://codeload.github.com/${slug}/legacy.tar.gz/${ref || 'main'}` }).end();
  };
  const upstream = await startUpstream({
    'github.com:443': server.handle,
    'codeload.github.com:443': noted(codeload),
    'api.github.com:443': noted(api),
  });
  const close = () => Promise.all([server.close(), upstream.close()]);
  return { server, asked, env: { ...upstream.env, NO_PROXY: '127.0.0.1,localhost', GITHUB_TOKEN: TOKEN }, close };
}
