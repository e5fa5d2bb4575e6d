import { MAX_SETTINGS_BYTES } from '../files/limits.ts';
import { codeRunBy } from '../review/follow.ts';
import type { Failed } from './rule.ts';

export interface CalledFile {
  file: string;
  text: string;
  isShell: boolean;
}

/** The repository's script files that the step's command runs, with the start of each. */
export function calledFiles({ step, tree }: Failed): CalledFile[] {
  if (!step?.command) return [];
  return codeRunBy(tree, step.command, step.directory ?? '.').files.map(({ file, shell }) => ({
    file,
    text: tree.readBytes(file, MAX_SETTINGS_BYTES)?.toString() ?? '',
    isShell: shell.length > 0,
  }));
}
