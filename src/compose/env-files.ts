import { posix } from 'node:path';
import { fillTemplate } from '../envfile/fill.ts';
import { parseEnv } from '../envfile/parse.ts';
import { MAX_BYTES } from '../envfile/save.ts';
import { findTemplate, findTemplates } from '../envfile/templates.ts';
import type { Tree } from '../files/tree.ts';
import { interpolator } from './interpolate.ts';

export type Variables = ReadonlyMap<string, string>;

/** What a project's env files are read with. */
export interface EnvSource {
  tree: Tree;
  /** The shell's variables, with which env-save also fills a template. */
  env: Record<string, string>;
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', $: '$$' };

/** The variables of an env file, or of what env-save would write there. Undefined where there would be no file. */
export function readEnvFile(source: EnvSource, path: string, outer: Pick<Variables, 'get'>): Variables | undefined {
  const { file, text } = textOf(source, path) ?? {};
  if (file === undefined || text === undefined) return undefined;
  const variables = new Map<string, string>();
  const interpolate = interpolator((name) => outer.get(name) ?? variables.get(name));
  let [line, at] = [1, 0];
  for (const { key, value, start } of parseEnv(text)) {
    for (; at < start; at++) if (text[at] === '\n') line++;
    const plain = text[start] === '"' ? value.replaceAll(/\\([nrt$"\\])/g, (_, sign) => ESCAPES[sign] ?? sign) : value;
    variables.set(key, text[start] === "'" ? value : interpolate(plain, { file, line }));
  }
  return variables;
}

function textOf({ tree, env }: EnvSource, path: string): { file: string; text: string } | undefined {
  const file = tree.kind(path) === 'file' ? path : findTemplate(tree, path);
  if (file !== undefined) {
    const text = tree.read(file, MAX_BYTES) ?? '';
    return { file, text: file === path ? text : fillTemplate(text, env, new Map()).text };
  }
  const keys = Object.keys(env);
  const isWritten = posix.basename(path) === '.env' && findTemplates(tree, posix.dirname(path)).length === 0;
  if (!isWritten || keys.length === 0) return undefined;
  return { file: path, text: fillTemplate(keys.map((key) => `${key}=\n`).join(''), env, new Map()).text };
}
