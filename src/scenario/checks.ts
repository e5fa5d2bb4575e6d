import { posix } from 'node:path';
import { hostPatternProblem } from '../network/host-pattern.ts';
import type { Complaint } from './fields.ts';
import { quote } from './problems.ts';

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

export function checkDirectory(directory: string): Complaint | undefined {
  if (!/^(?:\/|[A-Za-z]:\/|(?:~|\.\.)(?:\/|$))/.test(normalizeDirectory(directory))) return undefined;
  const help = "Give a path from the repository's root, such as apps/web.";
  return { message: `is ${quote(directory)}, which is outside the repository`, help };
}

export function normalizeDirectory(directory: string): string {
  return posix.normalize(directory.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}

export function checkHost(entry: string): Complaint | undefined {
  const problem = hostPatternProblem(entry);
  if (problem === undefined) return undefined;
  return {
    message: `is not valid: ${problem.replace(/\.$/, '')}`,
    help: 'An entry is a group name, host, "*.host" or host:port.',
  };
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
