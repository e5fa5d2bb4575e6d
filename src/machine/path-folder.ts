import { hash } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, statSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { ToolStore } from '../evidence/tool-store.ts';
import { entriesIn, isInside, namesIn, realPath } from '../files/paths.ts';
import { findProgram, isProgram, mayExecute } from '../process/programs.ts';
import { isSystem, type Toolchains } from '../sandbox/toolchains.ts';
import { BASE_SYSTEM } from './base-system.ts';
import type { DeclaredPrograms } from './declared-programs.ts';
import { exportsFor, shimScript } from './shim.ts';

// A shell finds what it sources on PATH too, as git does gettext.sh, and no shim can stand in for that.
const MAY_BE_SOURCED = /\.(?:ba|z)?sh$|^activate$/;

/**
 * A folder of the store for a step's PATH. `watched` goes before the runner's PATH, with a shim for each undeclared
 * program. `clean` takes its place, with a link to each other program. In both, a program that needs variables has a
 * shim. Thousands of entries are too slow to make for each run, so the folder is kept until one on PATH changes.
 */
export async function pathFolder(
  store: ToolStore,
  kind: 'watched' | 'clean',
  { path, mounts }: Toolchains,
  { names, patterns }: DeclaredPrograms,
): Promise<string> {
  const bash = findProgram('bash', { PATH: path.join(':') }) ?? '';
  const stamps = path.map((bin) => [statSync(bin, { throwIfNoEntry: false })?.mtimeMs, shimScript(bash, bin, true)]);
  const inputs = [[...BASE_SYSTEM], stamps, mounts, names, patterns.map(String)];
  const link = `${kind}@${hash('sha256', JSON.stringify(inputs)).slice(0, 16)}`;
  const declared = new Set([...BASE_SYSTEM, ...names]);

  const fill = (folder: string): void => {
    const seen = new Set<string>();
    const realMounts = mounts.map((mount) => realPath(mount) ?? mount);
    mkdirSync(join(folder, 'programs'));
    for (const [index, bin] of path.entries()) {
      const [noting, quiet] = [join(folder, `noting-${index}`), join(folder, `quiet-${index}`)];
      writeFileSync(noting, shimScript(bash, bin, true), { mode: 0o755 });
      writeFileSync(quiet, shimScript(bash, bin, false), { mode: 0o755 });
      const needsVariables = exportsFor(bin) !== '';
      for (const { name, real } of programsIn(bin, seen)) {
        const entry = `${folder}/programs/${name}`;
        // A shim would make a step find a program that the sandbox lacks.
        const isVisible = isSystem(real) || realMounts.some((mount) => isInside(mount, real));
        if (isVisible) seen.add(name);
        if (!declared.has(name) && !patterns.some((pattern) => pattern.test(name))) {
          if (kind === 'watched' && isVisible && !MAY_BE_SOURCED.test(name)) placeShim(noting, entry, real);
        } else if (needsVariables && isVisible && !MAY_BE_SOURCED.test(name)) linkSync(quiet, entry);
        else if (kind === 'clean') {
          seen.add(name);
          symlinkSync(join(bin, name), entry);
        }
      }
    }
  };
  const stored =
    store.find(link) ??
    (await store.withFolder(kind, async (folder) => {
      fill(join(store.path, folder));
      return store.publish(link, { folder, name: kind, version: '', source: 'runner', bytes: 0 });
    }));
  return join(stored.folder, 'programs');
}

/** Each with the file that it leads to. There are thousands, so only links are looked up. */
function programsIn(bin: string, seen: Set<string>): { name: string; real: string }[] {
  const realBin = realPath(bin);
  return entriesIn(bin).flatMap((entry) => {
    const [{ name }, path] = [entry, `${realBin}/${entry.name}`];
    if (seen.has(name)) return [];
    if (entry.isFile()) return mayExecute(path) ? { name, real: path } : [];
    return isProgram(path) ? { name, real: realPath(path) ?? '' } : [];
  });
}

/**
 * Scripts find an installation by following its program's link, as for JAVA_HOME. So the shim of such a program lies in
 * a look-alike of that installation, made of links.
 */
function placeShim(shim: string, entry: string, real: string): void {
  const [, prefix, name = ''] = /^(.+)\/bin\/([^/]+)$/.exec(real) ?? [];
  if (prefix === undefined || /^\/usr(?:\/local)?$/.test(prefix) || !entry.endsWith(`/${name}`))
    return linkSync(shim, entry);
  const copy = join(dirname(shim), hash('sha256', prefix).slice(0, 16));
  if (!existsSync(copy)) {
    mkdirSync(join(copy, 'bin'), { recursive: true });
    const parts = [...namesIn(prefix), ...namesIn(join(prefix, 'bin')).map((one) => join('bin', one))];
    for (const part of parts) if (part !== 'bin') symlinkSync(join(prefix, part), join(copy, part));
  }
  const place = join(copy, 'bin', name);
  unlinkSync(place);
  linkSync(shim, place);
  symlinkSync(relative(dirname(entry), place), entry);
}
