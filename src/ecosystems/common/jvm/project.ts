import { posix } from 'node:path';
import type { Notice } from '../../../evidence/record.ts';
import { findFile } from '../../../files/search.ts';
import type { Tree } from '../../../files/tree.ts';
import type { DetectionRequest, FoundProject } from '../../project.ts';
import { OR_ALLOW, type ScriptPolicyRules } from '../../script-policy-rules.ts';
import type { BuildTool } from './tasks.ts';

export function hasWrapper({ program }: BuildTool, tree: Tree, root: string): boolean {
  return findFile(tree, root, [`${program}w`]) !== undefined;
}

/** The command that starts the tool in `root`: the repository's wrapper where it has one. */
export function starterOf(tool: BuildTool, tree: Tree, root: string): string {
  return hasWrapper(tool, tree, root) ? `./${tool.program}w` : tool.program;
}

export function wrapperJar(settings: string): string {
  return settings.replace(/properties$/, 'jar');
}

/** A wrapper's files are often lost to `.gitignore`, and then work for their author only. */
export function missingWrapperFiles(tool: BuildTool, tree: Tree, root: string, names: string[]): Notice[] {
  const wrapper = posix.join(root, `${tool.program}w`);
  const files = hasWrapper(tool, tree, root) ? names.map((name) => posix.join(root, name)) : [];
  return files
    .filter((file) => tree.kind(file) !== 'file')
    .map((file) => ({
      code: 'wrapper-incomplete',
      level: 'warning',
      message: `${wrapper} needs ${file}, which is not committed.`,
      help: 'Commit it. A line of .gitignore may keep it out.',
      place: { file: wrapper },
    }));
}

/** For a detected install that does not download the dependencies, where no build follows that would. */
export function unresolvedNotices({ allow, steps }: DetectionRequest, why: string): Notice[] {
  if (steps || !allow.includes('install') || allow.includes('build') || allow.includes('test')) return [];
  const message = `The install does not prove that the dependencies can be downloaded: ${why}.`;
  return [{ code: 'install-partial', level: 'warning', message, help: 'Allow `build` too.' }];
}

/** Builds among the tests and resources of another project are its test data or its templates. */
export function liesInSources(others: FoundProject[], directory: string): boolean {
  return others.length > 0 && /(?:^|\/)src\/(?:it|main|\w*[tT]est)(?:\/|$)/.test(directory);
}

/** A build tool runs plugins in every call, so no list of install scripts can be kept. */
export function noScriptPolicy({ manager }: BuildTool): ScriptPolicyRules {
  const obstacle = {
    reason: `${manager} runs its plugins in every call, and cannot switch them off`,
    help: `Read the review, ${OR_ALLOW.replace(/^or/, 'and')}`,
  };
  return {
    installs: [],
    apply: ({ project, listed }) => (listed && project.manager === manager ? obstacle : undefined),
  };
}
