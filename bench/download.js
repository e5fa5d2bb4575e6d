import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { peerCommand } from './peer.js';
import { interleave, ratio } from './statistics.js';
import { firstrun, project, scratch } from './workplace.js';

const HOST = 'files.example.test';
const MEGABYTES = 500;
const COMMAND = `curl -sSfk -o /dev/null -w 'got %{size_download} at %{speed_download}\\n' https://${HOST}/`;

/** Both sides reach the host through one upstream proxy on loopback, which plays the host too. */
export async function download(pairs = 9) {
  const proxy = await startProxy();
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const env = { ...process.env, HTTPS_PROXY: url, https_proxy: url, NO_PROXY: '', no_proxy: '' };
  const folder = project({
    allow: ['script'],
    network: { hosts: { script: [HOST] } },
    steps: [{ action: 'script', run: COMMAND }],
  });
  const peer = peerCommand(COMMAND, { allowedDomains: [HOST], parentProxy: { https: url } });
  try {
    const { ours, theirs } = await interleave(pairs, {
      async ours() {
        const { runDir, scenario } = await firstrun(folder, { env });
        return speedIn(readFileSync(join(runDir, scenario.steps[0].log), 'utf8'));
      },
      theirs: async () => speedIn((await peer(env)).stdout),
    });
    return [ratio("throughput of the gate, to the peer's proxy", ours, theirs, { least: 1 }, 'MB/s')];
  } finally {
    proxy.close();
  }
}

function speedIn(text) {
  const [, size, speed] = /got (\d+) at (\d+)/.exec(text) ?? [];
  if (Number(size) !== MEGABYTES * 1e6) throw new Error(`the download was not whole: ${text}`);
  return Number(speed) / 1e6;
}

async function startProxy() {
  const cwd = scratch();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=${HOST}`;
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'ignore' });
  const identity = { key: readFileSync(join(cwd, 'key')), cert: readFileSync(join(cwd, 'cert')) };
  const megabyte = Buffer.alloc(1e6);
  const host = createTlsServer(identity, (_, response) => {
    response.writeHead(200, { 'content-length': MEGABYTES * 1e6 });
    Readable.from(Array.from({ length: MEGABYTES }, () => megabyte)).pipe(response);
  });
  const proxy = createServer().on('connect', (_, socket) => {
    socket.on('error', () => {}).write('HTTP/1.1 200 Connection Established\r\n\r\n');
    host.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}
