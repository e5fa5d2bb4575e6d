import { execFileSync, fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratch, writeFiles } from './scratch.ts';

/** A real Verdaccio. Names in `uplink` come from this machine's registry; `token` guards the @private scope. */
export async function startRegistry({ uplink = [], token }: { uplink?: string[]; token?: string } = {}) {
  const main = fileURLToPath(new URL('registry-main.js', import.meta.url));
  const child = fork(main, { execArgv: [], stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const ended = once(child, 'exit');
  child.send({ config: configFor(uplink), token });
  const port = await new Promise<number>((resolve, reject) => {
    child.once('message', resolve).once('close', () => reject(new Error(`Verdaccio did not start:\n${errors}`)));
  });
  const url = `http://127.0.0.1:${port}`;
  const close = async () => {
    child.kill('SIGKILL');
    await ended;
  };
  return { url, port, publish: (manifest, files = {}) => publish(url, manifest, files), close };
}

function configFor(uplink) {
  const folder = scratch();
  const source = () => execFileSync('npm', ['config', 'get', 'registry'], { encoding: 'utf8' }).trim();
  return {
    self_path: folder,
    configPath: join(folder, 'config.yaml'),
    storage: join(folder, 'storage'),
    auth: { htpasswd: { file: join(folder, 'htpasswd') } },
    uplinks: uplink.length > 0 ? { source: { url: source(), timeout: '90s' } } : {},
    packages: {
      ...Object.fromEntries(uplink.map((name) => [name, { access: '$all', proxy: 'source' }])),
      '**': { access: '$all', publish: '$all' },
    },
    web: { enable: false },
    log: { type: 'stderr', format: 'json', level: 'fatal' },
  };
}

/** Sends what `npm publish` sends, and returns the version's `dist`. */
async function publish(url, given, files) {
  const manifest = { version: '1.0.0', ...given };
  const { name, version } = manifest;
  const folder = scratch();
  writeFiles(join(folder, 'package'), { ...files, 'package.json': manifest });
  const tarball = execFileSync('tar', ['-czf', '-', 'package'], { cwd: folder, maxBuffer: Infinity });
  const file = `${name.split('/').at(-1)}-${version}.tgz`;
  const dist = {
    tarball: `${url}/${name}/-/${file}`,
    shasum: createHash('sha1').update(tarball).digest('hex'),
    integrity: `sha512-${createHash('sha512').update(tarball).digest('base64')}`,
  };
  const response = await fetch(`${url}/${name.replace('/', '%2f')}`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json', connection: 'close' },
    body: JSON.stringify({
      _id: name,
      name,
      'dist-tags': { latest: version },
      versions: { [version]: { ...manifest, _id: `${name}@${version}`, dist } },
      _attachments: { [file]: { data: tarball.toString('base64'), length: tarball.length } },
    }),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(`Publishing ${name}@${version} failed with ${response.status}: ${answer}`);
  return dist;
}
