import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listenOnLoopback } from './loopback.ts';

/** Git's smart HTTP for `repos` ({ 'owner/name': path }). With `token`, it asks for it as GitHub does. */
export async function startGitServer({ token, repos }: { token?: string; repos: Record<string, string> }) {
  const requests = [];
  const failures = [];
  const handle = (request, response) => {
    const { authorization } = request.headers;
    requests.push({ method: request.method, url: request.url, authorization });
    const { pathname, search } = new URL(request.url, 'http://localhost');
    const [, name, rest] = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/.*)$/.exec(pathname) ?? [];
    if (failures.length > 0) response.writeHead(failures.shift()).end();
    else if (token !== undefined && userOf(authorization) !== `x-access-token:${token}`) {
      response.writeHead(401, { 'www-authenticate': 'Basic realm="GitHub"' }).end();
    } else if (!Object.hasOwn(repos, name)) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Repository not found.\n');
    } else serve(repos[name], rest, search.slice(1), request, response);
  };
  const server = createServer(handle);
  const failNext = (count, status) => void failures.push(...Array.from({ length: count }, () => status));
  return { ...(await listenOnLoopback(server)), requests, failNext, handle };
}

function userOf(authorization = '') {
  return /^basic /i.test(authorization) ? Buffer.from(authorization.slice(6), 'base64').toString() : undefined;
}

function serve(repo, path, query, request, response) {
  const backend = spawn('git', ['-c', 'uploadpack.allowAnySHA1InWant=true', 'http-backend'], {
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROJECT_ROOT: existsSync(join(repo, '.git')) ? join(repo, '.git') : repo,
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      GIT_PROTOCOL: request.headers['git-protocol'],
    },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  request.pipe(backend.stdin.on('error', () => {}));
  const chunks = [];
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  backend.on('close', () => {
    const output = Buffer.concat(chunks);
    const end = output.indexOf('\r\n\r\n');
    if (end < 0) return void response.writeHead(500).end();
    const lines = output.subarray(0, end).toString().split('\r\n');
    const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(/: (.*)/, 2)));
    response.writeHead(Number.parseInt(Status), headers).end(output.subarray(end + 4));
  });
}
