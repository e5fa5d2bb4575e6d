import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { scratch } from '../bench/workplace.js';
import { script } from './machine.js';
import { miseArchive } from './real-tools.js';

const VERSION = '12.22.1';
const NAME = `node-v${VERSION}-linux-${process.arch}`;
const LIBRARIES = Array.from({ length: 200 }, (_, index) => [`lib/${index}`, randomBytes(15_000).toString('hex')]);
const FILES = {
  'bin/node': `#!/bin/sh\necho v${VERSION}\n`,
  'bin/npm': '#!/bin/sh\necho 10.9.0\n',
  ...Object.fromEntries(LIBRARIES),
};

/** A repository's files that ask for the mirror's Node.js, and a step that passes only with every byte of it. */
export const PINNED = {
  '.nvmrc': '12\n',
  sums: Object.entries(FILES)
    .map(([path, text]) => `${hash('sha1', text)}  ${path}\n`)
    .join(''),
};
export const USE_TOOL = script(
  'tool',
  '(cd "$(dirname "$(readlink -f "$(command -v node)")")/.."; sha1sum -c --quiet) <sums',
);

/**
 * Serves the real mise as npm's registry does, and a made-up Node.js as nodejs.org does. Set `pause` to hold each
 * archive at `pause.share` of its bytes until `pause.until(response)` settles.
 */
export async function startMirror() {
  const tree = scratch(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`${NAME}/${path}`, text])));
  const node = execFileSync('tar', ['--mode=755', '-czf', '-', NAME], { cwd: tree, maxBuffer: Infinity });
  const mise = miseArchive();
  const lists = {
    '/index.json': JSON.stringify([{ version: `v${VERSION}`, date: '2025-01-01', files: [`linux-${process.arch}`] }]),
    [`/v${VERSION}/SHASUMS256.txt`]: `${hash('sha256', node)}  ${NAME}.tar.gz\n`,
  };
  const answer = async ({ url, method }, response) => {
    if (Object.hasOwn(lists, url)) return response.end(lists[url]);
    // Where Firstrun has no hash of its own for mise, it asks for the registry's.
    if (/^\/@jdxcode\/[\w-]+\/[\d.]+$/.test(url))
      return response.end(JSON.stringify({ dist: { integrity: `sha512-${hash('sha512', mise, 'base64')}` } }));
    const archive = url.endsWith('.tgz') ? mise : url.endsWith(`${NAME}.tar.gz`) ? node : undefined;
    if (!archive) return response.writeHead(404).end();
    response.writeHead(200, { 'content-length': archive.length });
    if (method === 'HEAD') return response.end();
    const { share = 0, until } = mirror.pause ?? {};
    const at = Math.floor(share * archive.length);
    await new Promise((resolve) => response.write(archive.subarray(0, at), resolve));
    await until?.(response);
    return response.end(archive.subarray(at));
  };
  const server = createServer((request, response) => void answer(request, response)).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const env = { npm_config_registry: url, MISE_NODE_MIRROR_URL: url, FIRSTRUN_TOOL_SOURCES: 'official' };
  const mirror = { env, pause: undefined };
  return mirror;
}

/** Whatever of the mirror's a run would take from the store is whole. */
export function assertToolsWhole(machine) {
  for (const link of machine.entries('tools/enforced').filter((name) => /^(?:node|mise)@/.test(name))) {
    const folder = join(machine.tools, link);
    if (!existsSync(join(folder, 'tool.json'))) continue;
    if (link.startsWith('mise@')) {
      const program = join(folder, 'package/bin/mise');
      assert.equal(statSync(program).size, miseBytes(), `the store serves a part of ${link}`);
      continue;
    }
    // The link is absolute, as the sandbox sees it.
    const prefix = readlinkSync(join(folder, 'prefix')).replace('/firstrun/toolchains', machine.tools);
    for (const [path, text] of Object.entries(FILES)) {
      const isWhole = existsSync(join(prefix, path)) && readFileSync(join(prefix, path), 'utf8') === text;
      assert.ok(isWhole, `the store serves ${link} without all of ${path}`);
    }
  }
}

let listedBytes;

function miseBytes() {
  listedBytes ??= execFileSync('tar', ['-tvzf', '-', 'package/bin/mise'], { input: miseArchive(), encoding: 'utf8' });
  return Number(listedBytes.split(/ +/)[2]);
}
