import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, request as httpRequest } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listenOnLoopback } from './loopback.ts';
import { scratch } from './scratch.ts';

/**
 * A stand-in for the runner's upstream proxy. `routes` maps 'host:port' to a request handler or to the loopback port
 * of a plain HTTP server. Port 443 gets TLS. Any other target gets 502, and nothing is dialled beyond loopback.
 */
export async function startUpstream(routes) {
  const seen = [];
  const secureHosts = Object.keys(routes).flatMap((target) => (target.endsWith(':443') ? [target.slice(0, -4)] : []));
  const { caFile, ...identity } = makeCertificates(secureHosts);
  const route = (target, request) => {
    seen.push({ target, authorization: request.headers['proxy-authorization'] });
    if (!Object.hasOwn(routes, target)) return undefined;
    return typeof routes[target] === 'function' ? routes[target] : forwardTo(Number(routes[target]));
  };

  const proxy = createServer((request, response) => {
    if (!URL.canParse(request.url)) return void response.writeHead(400).end();
    const url = new URL(request.url);
    const handler = route(`${url.hostname}:${url.port || (url.protocol === 'https:' ? 443 : 80)}`, request);
    if (!handler) return void response.writeHead(502).end();
    request.url = url.pathname + url.search;
    handler(request, response);
  });
  proxy.on('connect', (request, socket, head) => {
    socket.on('error', () => {});
    const handler = route(request.url, request);
    if (!handler) return void socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    if (head.length > 0) socket.unshift(head);
    const origin = request.url.endsWith(':443') ? createTlsServer(identity, handler) : createServer(handler);
    origin.emit('connection', socket);
  });

  const { url, port, close } = await listenOnLoopback(proxy);
  const trust = { NODE_EXTRA_CA_CERTS: caFile, SSL_CERT_FILE: caFile, CURL_CA_BUNDLE: caFile, GIT_SSL_CAINFO: caFile };
  return { url, port, caFile, env: { HTTPS_PROXY: url, HTTP_PROXY: url, ...trust }, seen, close };
}

/** Variables with which the command line resolves these names, and asks no resolver about any other. */
export function fakeDns(addresses = {}) {
  const preload = fileURLToPath(new URL('fake-dns.cjs', import.meta.url));
  return { NODE_OPTIONS: `--require ${preload}`, FAKE_DNS: JSON.stringify(addresses) };
}

function forwardTo(port) {
  return (request, response) => {
    const { method, url: path } = request;
    const protocol = request.socket.encrypted ? 'https' : 'http';
    const { 'proxy-authorization': _, ...headers } = { ...request.headers, 'x-forwarded-proto': protocol };
    const onward = httpRequest({ host: '127.0.0.1', port, method, path, headers, agent: false }, (answer) => {
      answer.on('error', () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  };
}

function makeCertificates(hosts) {
  const folder = scratch({ 'openssl.cnf': '[req]\ndistinguished_name=dn\n[dn]\n' });
  const issue = (name, extensions, signer = '') => {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
    const words = `req -x509 -config openssl.cnf -days 2 ${key} -subj /CN=firstrun-test-${name} -out ${name}.pem ${signer}`;
    const added = extensions.flatMap((extension) => ['-addext', extension]);
    execFileSync('openssl', [...words.trim().split(' '), ...added], { cwd: folder, stdio: 'pipe' });
  };
  const names = ['upstream.test', ...hosts].map((host) => `DNS:${host}`).join(',');
  issue('ca', ['basicConstraints=critical,CA:TRUE', 'keyUsage=critical,keyCertSign']);
  issue('host', [`subjectAltName=${names}`, 'extendedKeyUsage=serverAuth'], '-CA ca.pem -CAkey ca.key');
  const read = (name) => readFileSync(join(folder, name));
  return { caFile: join(folder, 'ca.pem'), key: read('host.key'), cert: read('host.pem') };
}
