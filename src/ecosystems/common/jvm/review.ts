import { posix } from 'node:path';
import type { Tree } from '../../../files/tree.ts';
import type { AlwaysRun } from '../inspection.ts';
import { withoutLogin } from '../origins.ts';
import { readProperty } from './java-pins.ts';
import { wrapperJar } from './project.ts';

/** What a wrapper runs beside its script: the distribution that `settings` names, and its own jar. */
export function wrapperCode(tree: Tree, settings: string): AlwaysRun[] {
  const url = readProperty(tree, settings, 'distributionUrl');
  const checked = readProperty(tree, settings, 'distributionSha256Sum') ? 'and checks' : 'without checking it';
  const jar = wrapperJar(settings);
  return [
    ...(url ? [{ what: `${withoutLogin(url)}, which the wrapper downloads ${checked}`, file: settings }] : []),
    ...(tree.kind(jar) === 'file'
      ? [{ what: `the wrapper's ${posix.basename(jar)}, which was not opened`, file: jar }]
      : []),
  ];
}

/** Whether a registry may serve other content for this version tomorrow. */
export function isMovingVersion(version: string): boolean {
  return /SNAPSHOT$|^[[(]|\+$|^(?:LATEST|RELEASE|latest\.\w+)$/.test(version);
}
