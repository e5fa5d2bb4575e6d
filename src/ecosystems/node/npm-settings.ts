import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'ini';
import { realPath } from '../../files/paths.ts';
import { entriesAt } from '../../files/values.ts';
import { findProgram } from '../../process/programs.ts';
import { readSettingsFile } from '../common/runner-files.ts';
import type { Machine } from '../runner-rules.ts';
import { npmFolder } from './versions.ts';

/** What steps take over from the runner's npm configuration. Tokens are never among it. */
export type NpmSettings = Record<string, string>;

export const PUBLIC_REGISTRY = 'https://registry.npmjs.org/';

const CARRIED = /^(?:registry|@[^:]+:registry|nodedir|cafile|strict-ssl|audit|fund)$/;

/** The settings among variables such as `npm_config_strict_ssl`. */
export function npmSettingsIn(env: NodeJS.ProcessEnv): NpmSettings {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) => {
      const key = /^npm_config_(.+)/i.exec(name)?.[1];
      return key && value ? [[key.startsWith('@') ? key : key.toLowerCase().replaceAll('_', '-'), value]] : [];
    }),
  );
}

export function variableOf(key: string): string {
  return `npm_config_${key.startsWith('@') ? key : key.replaceAll('-', '_')}`;
}

/** Reads npm's files as npm would, since asking npm costs more than starting the whole sandbox. */
export function readNpmVariables(env: NodeJS.ProcessEnv, home: string): Record<string, string> {
  const fromEnv = npmSettingsIn(env);
  const node = realPath(findProgram('node', env) ?? process.execPath) ?? process.execPath;
  const prefix = dirname(dirname(node));
  const global = fromEnv.globalconfig ?? join(fromEnv.prefix ?? prefix, 'etc', 'npmrc');
  // Or node-gyp would download the headers that lie beside Node.
  const headers = existsSync(join(prefix, 'include/node/common.gypi')) ? { nodedir: prefix } : {};
  const all = {
    ...headers,
    ...readNpmrc(global, env),
    ...readNpmrc(fromEnv.userconfig ?? join(home, '.npmrc'), env),
    ...fromEnv,
  };
  const carried = Object.entries(all).filter(([key]) => CARRIED.test(key));
  return Object.fromEntries(carried.map(([key, value]) => [variableOf(key), value]));
}

export function parseNpmrc(text: string): NpmSettings {
  const scalars = entriesAt(parse(text)).filter(([, value]) => typeof value !== 'object');
  return Object.fromEntries(scalars.map(([key, value]) => [key, String(value)]));
}

function readNpmrc(path: string, env: NodeJS.ProcessEnv): NpmSettings {
  return parseNpmrc(readSettingsFile(path).replace(/\$\{(\w+)\??\}/g, (_, name: string) => env[name] ?? ''));
}

/** The registry that the runner's npm uses. Empty where it has no npm, and names none. `npm` is that program's path. */
export async function runnerRegistry({ env, ask }: Pick<Machine, 'env' | 'ask'>, npm?: string): Promise<string> {
  const named = npmSettingsIn(env as Record<string, string>).registry;
  if (named !== undefined) return named;
  // The runner's files have been read. Only a wrapper, or settings that were built into npm, could name another.
  const folder = npmFolder(npm);
  if (folder !== undefined && !/registry|config|prefix/.test(readSettingsFile(join(folder, 'npmrc'))))
    return PUBLIC_REGISTRY;
  const askDefault = ['config', 'get', 'registry', '--no-update-notifier', '--logs-max=0'];
  return (await ask('npm', askDefault)).trim();
}
