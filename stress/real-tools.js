// What the cases need from the registries. It is fetched before they lose the network, and kept for the next time.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { firstrun, project } from '../bench/workplace.js';

const KEPT = fileURLToPath(new URL('../node_modules/.cache/firstrun-stress', import.meta.url));
const STORE = 'tools/enforced';

export const SERVICES = { db: 'postgres:16', cache: 'redis' };

export async function fetchRealTools() {
  const cwd = project({ allow: ['install', 'service'], services: SERVICES, steps: ['service'] });
  // The store knows a request by its sources too, and the cases use the default ones.
  await firstrun(cwd, { state: KEPT, env: { ...process.env, FIRSTRUN_TOOL_SOURCES: '' } });
  const { name, path } = misePackage();
  if (!existsSync(path)) execFileSync('npm', ['pack', '--silent', name], { cwd: KEPT });
}

export function miseArchive() {
  return readFileSync(misePackage().path);
}

/** Copies the tools whose names match into a machine's store. */
export function copyRealTools(machine, pattern) {
  const names = readdirSync(join(KEPT, STORE)).filter((name) => pattern.test(name));
  mkdirSync(machine.tools, { recursive: true });
  execFileSync('cp', ['-a', ...names, machine.tools], { cwd: join(KEPT, STORE) });
}

function misePackage() {
  const links = readdirSync(join(KEPT, STORE)).filter((name) => name.startsWith('mise@'));
  const versions = links.map((link) => link.slice('mise@'.length));
  const version = versions.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1);
  const name = `mise-linux-${process.arch}`;
  return { name: `@jdxcode/${name}@${version}`, path: join(KEPT, `jdxcode-${name}-${version}.tgz`) };
}
