import { MAX_SETTINGS_BYTES } from '../../../files/limits.ts';
import type { Tree } from '../../../files/tree.ts';
import type { Pin } from '../../toolchain.ts';
import { nearestFile, pinAt, readSemver, versionFile } from '../version-files.ts';

/** The last JDK that still compiles for a language level. */
const LAST_COMPILER = new Map([
  [3, 8],
  [4, 8],
  [5, 8],
  [6, 11],
  [7, 19],
]);

/** Only the feature release counts, whatever the vendor: 21 for `temurin-21.0.2+13`, and 8 for `1.8`. */
export function readJavaPin(written: string): Pick<Pin, 'written' | 'range'> {
  // Older builds of GraalVM have a version of their own, and name Java's after it.
  const major = /(?:\.r|[.+-]java)(\d+)/.exec(written)?.[1] ?? /(?:^|-)(?:1\.)?(\d+)(?:[.+_u-]|$)/.exec(written)?.[1];
  return major === undefined ? readSemver(written) : { written, range: major };
}

/** The pins of jenv and SDKMAN. */
export function javaVersionFiles(tree: Tree, directory: string): Pin[] {
  return [
    ...versionFile(tree, directory, '.java-version', readJavaPin),
    ...sdkmanPin(tree, directory, 'java', readJavaPin),
  ];
}

export function sdkmanPin(tree: Tree, directory: string, tool: string, read = readSemver): Pin[] {
  const file = nearestFile(tree, directory, '.sdkmanrc');
  return file === undefined ? [] : pinAt({ file }, readProperty(tree, file, tool)?.split(/[\s#]/)[0], read, tool);
}

/** The JDKs that can compile for a language level, such as `1.8` or `17`. */
export function levelPin(level: number, place: Pin['place'], key: string): Pin {
  const last = LAST_COMPILER.get(level);
  return last === undefined
    ? { written: `${level} or later`, range: `>=${level}`, place, key }
    : { written: `${level} to ${last}`, range: `>=${level} <=${last}`, place, key };
}

export function readLevel(text: string | undefined): number | undefined {
  return Number(/^(?:1[._])?(\d{1,2})$/.exec(text ?? '')?.[1]) || undefined;
}

/** One value of a `.properties` file. */
export function readProperty(tree: Tree, file: string, name: string): string | undefined {
  const lines = (tree.read(file, MAX_SETTINGS_BYTES) ?? '').split(/[\r\n]/).map((line) => line.trim());
  const line = lines.findLast((one) => one.startsWith(name) && /^\s*[=:]/.test(one.slice(name.length)));
  return line
    ?.slice(name.length)
    .replace(/^\s*[=:]\s*/, '')
    .replaceAll(/\\(.)/g, '$1');
}
