import type { Inspector } from '../inspection.ts';

export const inspectPython: Inspector = async () => ({
  manifests: [],
  workspaces: [],
  lockfile: undefined,
  configFiles: [],
  otherInputs: [],
  packages: [],
  scripts: [],
  alwaysRun: [],
  hosts: [],
  unseen: ['The Python project was not inspected.'],
});
