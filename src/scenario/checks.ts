import { posix } from 'node:path';
import { isToolName } from '../ecosystems/toolchain.ts';
import { messageOf } from '../errors/errors.ts';
import { hostPatternProblem } from '../hosts/pattern.ts';
import { isLoopbackHost } from '../text/host-name.ts';
import type { Complaint } from './fields.ts';
import { compilePattern } from './pattern.ts';
import { quote } from './problems.ts';

const soundPatterns = new Set<string>();

/** Scenario names and step ids become file names and artifact paths. */
export function checkName(name: string): Complaint | undefined {
  if (/^[A-Za-z0-9][\w.-]{0,63}$/.test(name) && !name.endsWith('.')) return undefined;
  const help = 'Use up to 64 letters, digits, "-", "_" and ".", with a letter or digit first and no "." last.';
  return { message: `cannot be ${quote(name)}, as it becomes a file name`, help };
}

export function checkScenarioName(name: string): Complaint | undefined {
  if (!/^report\./i.test(name)) return checkName(name);
  return { message: "has a name that is kept for the run's own reports", help: 'Choose another name.' };
}

export function checkEnvName(name: string): Complaint | undefined {
  if (/^[A-Za-z_]\w*$/.test(name)) return undefined;
  return { message: 'is not a valid variable name', help: 'Use letters, digits and "_", with no digit first.' };
}

export function checkToolName(name: string): Complaint | undefined {
  if (isToolName(name)) return undefined;
  return { message: 'is not the name of a tool', help: 'Use a plain name in lower case, such as node or jq.' };
}

export function checkToolVersion(version: string): Complaint | undefined {
  if (/^[\w .,*/+^~<>=!|-]{1,100}$/.test(version)) return undefined;
  return {
    message: `is ${quote(version)}, which is no version`,
    help: 'Use a version or a range, such as "22" or ">=3.12".',
  };
}

export function checkDirectory(directory: string): Complaint | undefined {
  if (!/^(?:\/|[A-Za-z]:\/|(?:~|\.\.)(?:\/|$))/.test(normalizeDirectory(directory))) return undefined;
  const help = "Give a path from the repository's root, such as apps/web.";
  return { message: `is ${quote(directory)}, which is outside the repository`, help };
}

export function normalizeDirectory(directory: string): string {
  return posix.normalize(directory.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

export function checkHost(entry: string, takesLocalPorts = false): Complaint | undefined {
  const problem = hostPatternProblem(entry, takesLocalPorts);
  if (problem === undefined) return undefined;
  return {
    message: `is not valid: ${problem.replace(/\.$/, '')}`,
    help: 'An entry is a group name, host, "*.host" or host:port.',
  };
}

export function checkDigest(digest: string): Complaint | undefined {
  if (/^sha256:[0-9a-f]{64}$/.test(digest.trim())) return undefined;
  return {
    message: `is ${quote(digest)}, which is no review digest`,
    help: 'Copy the whole sha256:… from `firstrun plan`.',
  };
}

export function checkReady(address: string): Complaint | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const help = 'Write it as http://localhost:3000/health, or as tcp://localhost:5000.';
  if (!url || !/^(?:https?|tcp):$/.test(url.protocol) || !(isLoopbackHost(url.hostname) || url.hostname === '0.0.0.0'))
    return { message: `is ${quote(address)}, which is no address on localhost`, help };
  if (url.protocol !== 'tcp:' || (Number(url.port) > 0 && url.pathname.length <= 1)) return undefined;
  return { message: `is ${quote(address)}, but a tcp address ends with its port`, help };
}

export function checkPath(path: string): Complaint | undefined {
  if (!path.includes('*')) return undefined;
  return {
    message: `is ${quote(path)}, but paths take no wildcards`,
    help: 'Name a file, or a folder for all that is below it.',
  };
}

export function checkHomePath(path: string): Complaint | undefined {
  const normal = normalizeHomePath(path);
  if (normal !== '.' && checkDirectory(normal) === undefined) return undefined;
  return {
    message: `has ${quote(path)}, which is not inside HOME`,
    help: 'Give a path from HOME, such as .config/tool.',
  };
}

export function normalizeHomePath(path: string): string {
  return normalizeDirectory(path.trim().replace(/^~\//, ''));
}

export function checkPattern(source: string): Complaint | undefined {
  try {
    // Aliases can repeat one many times, and compiling is slow.
    if (soundPatterns.has(source) || !compilePattern(source)('')) return void soundPatterns.add(source);
    return { message: `is ${quote(source)}, which matches an empty line`, help: 'Make the pattern narrower.' };
  } catch (error) {
    const help =
      'Patterns are RE2 regular expressions, without lookaround or backreferences. Escape ( [ . * with a backslash.';
    return { message: `is not a pattern: ${messageOf(error)}`, help };
  }
}

/** Each name that repeats an earlier one, by index. Case is ignored, as some file systems do. */
export function findRepeats(names: (string | undefined)[]): number[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    if (name === undefined) return [];
    const repeated = seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return repeated ? [index] : [];
  });
}
