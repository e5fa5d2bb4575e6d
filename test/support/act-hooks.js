import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import transform from './transform.js';

/** Lets a plain Node process import the TypeScript stand-ins. */
export function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const path = fileURLToPath(url);
  return { format: 'module', source: transform.process(readFileSync(path, 'utf8'), path).code, shortCircuit: true };
}
