import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Project } from '../../ecosystems/project.ts';
import { MAX_INSTALLED_SCRIPTS } from '../../evidence/events.ts';
import type { InstalledScript } from '../../evidence/record.ts';
import { openTree } from '../../files/tree.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepContext } from './types.ts';

const LONGEST_TEXT = 500;

/** After an install: the scripts of the packages that are on disk now. Undefined where they cannot be read. */
export function findInstalledScripts(
  { folders, redactor }: ScenarioRun,
  { tree, reviewer }: StepContext,
  project: Project | undefined,
): InstalledScript[] | undefined {
  const trees = { repo: tree, home: openTree(folders.home) };
  const found = ECOSYSTEMS.flatMap(({ installedScripts, managers }) => {
    const scripts = installedScripts?.(trees);
    return scripts && (managers.includes(project?.manager ?? '') || scripts.length > 0) ? [scripts] : [];
  });
  if (found.length === 0) return undefined;

  // Masked first, so that no cut splits a secret.
  const clip = (text: string): string => redactor.clean(text).slice(0, LONGEST_TEXT);
  return found
    .flat()
    .slice(0, MAX_INSTALLED_SCRIPTS)
    .map((one) => ({
      ...one,
      package: clip(one.package),
      version: clip(one.version),
      command: clip(one.command),
      unforeseen: !reviewer.foresaw(one) || undefined,
    }));
}
