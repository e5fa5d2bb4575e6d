import { peekManifest } from '../../plan/node/manifest.ts';
import { workspaceMembers } from '../../plan/node/workspace.ts';
import type { Inspector } from '../inspection.ts';
import { ownScripts } from './own-scripts.ts';

export const inspectNode: Inspector = async ({ tree, project }) => {
  const workspaces = workspaceMembers(tree, project.root);
  const manifests = [project.root, ...workspaces].flatMap((folder) => peekManifest(tree, folder) ?? []);
  return {
    manifests: manifests.map(({ file, scripts }) => ({ file, summary: `${scripts.size} scripts` })),
    workspaces,
    lockfile: undefined,
    configFiles: [],
    otherInputs: [],
    packages: [],
    scripts: manifests.flatMap((manifest) => ownScripts(manifest, project.manager, tree)),
    alwaysRun: [],
    hosts: [project.registryGroup],
    unseen: ['The lockfile was not read, so dependencies and their install scripts are not listed.'],
  };
};
