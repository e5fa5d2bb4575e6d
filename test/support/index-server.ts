import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { zipSync } from 'fflate';
import { listenOnLoopback } from './loopback.ts';
import { scratch } from './scratch.ts';

/** Serves `routes`, which may be filled later, on loopback. `requests` lists the paths that were asked for. */
export async function startIndexServer() {
  const routes = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const body = routes.get(request.url);
    if (body === undefined) return void response.writeHead(404).end();
    const type = request.url.endsWith('/') ? 'text/html' : 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-length': Buffer.byteLength(body) }).end(body);
  });
  return { ...(await listenOnLoopback(server)), routes, requests };
}

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

export function zip(files) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))),
  );
}

/** A gzipped tar of `files` inside `folder`. */
export function tarball(folder, files) {
  const root = scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])));
  return execFileSync('tar', ['-czf', '-', '-C', root, folder]);
}
