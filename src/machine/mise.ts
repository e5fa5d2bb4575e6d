import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ECOSYSTEMS, MANAGERS } from '../ecosystems/all.ts';
import type { RegistryClient } from '../ecosystems/common/inspection.ts';
import type { StoredTool, ToolStore } from '../evidence/tool-store.ts';
import { textAt } from '../files/values.ts';
import type { Runner } from '../sandbox/runner.ts';

const VERSION = '2026.9.15';
const PLATFORM = `${process.platform}-${process.arch}`;
const PACKAGE = `@jdxcode/mise-${PLATFORM}`;
/** On other platforms the hash is the one that the registry publishes for this version. */
const HASHES: Record<string, string> = {
  'linux-x64': 'sha512-ButPFGyztN0Rk/HOHvHuf+W80CkvQRAjbDWHvhGJc3PnL3e2KhCYZIOyjx8wPkhr9VJa/7sJZXpxtt5JLjsfaQ==',
};
const MAX_BYTES = 200_000_000;

const PUBLISHER = ECOSYSTEMS.find((ecosystem) => ecosystem.miseRegistry);

/** The host group of the registry in which mise's makers publish it. */
export const MISE_GROUP = PUBLISHER?.registry?.group ?? '';
export const MISE_PROGRAM = 'package/bin/mise';

/** mise reads no file's settings, runs no plug-in, builds nothing, and tells its makers nothing. */
export const MISE_SETTINGS = {
  MISE_NO_CONFIG: '1',
  MISE_SAFE: '1',
  MISE_DISABLE_BACKENDS: ['asdf', 'vfox', 'gem', 'pipx', 'pypi', 'spm', ...MANAGERS].join(','),
  MISE_NODE_COMPILE: '0',
  MISE_USE_VERSIONS_HOST: '0',
  MISE_USE_VERSIONS_HOST_TRACK: '0',
  MISE_HTTP_RETRIES: '1',
  MISE_YES: '1',
};

/** The stored mise, which is fetched and checked on first need. */
export async function provideMise(
  store: ToolStore,
  runner: Runner,
  openClient: () => RegistryClient,
): Promise<StoredTool> {
  const link = `mise@${VERSION}`;
  const stored = store.find(link);
  if (stored) return stored;
  const client = openClient();
  const archive = await download(client, runner).finally(() => client.close());
  return store.withFolder('mise', async (folder) => {
    const cwd = join(store.path, folder);
    const env = { PATH: runner.machine.env.PATH };
    const tar = promisify(execFile)('tar', ['-xzf', '-', MISE_PROGRAM], { cwd, env });
    tar.child.stdin?.on('error', () => undefined).end(archive);
    await tar;
    const bytes = statSync(join(cwd, MISE_PROGRAM)).size;
    return store.publish(link, { folder, name: 'mise', version: VERSION, source: 'official', bytes });
  });
}

async function download(client: RegistryClient, { env, machine }: Runner): Promise<Buffer> {
  const registry = (await PUBLISHER?.miseRegistry?.({ env, ask: machine.ask }))?.replace(/\/$/, '');
  if (!registry) throw new Error(`mise comes from the ${MISE_GROUP} registry, and this machine names none`);
  const get = async (path: string): Promise<Buffer> => {
    const { status, body } = await client.get(`${registry}/${PACKAGE}/${path}`, { maxBytes: MAX_BYTES });
    if (status !== 200) throw new Error(`the ${MISE_GROUP} registry answered ${status} for ${PACKAGE}@${VERSION}`);
    return body;
  };
  const wanted = HASHES[PLATFORM] ?? textAt(JSON.parse((await get(VERSION)).toString()), 'dist', 'integrity');
  const archive = await get(`-/mise-${PLATFORM}-${VERSION}.tgz`);
  if (`sha512-${createHash('sha512').update(archive).digest('base64')}` !== wanted) {
    throw new Error(`${PACKAGE}@${VERSION} does not have the hash that it should have`);
  }
  return archive;
}
