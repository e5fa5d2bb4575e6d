import type { Inspector } from '../inspection.ts';

export const inspectGo: Inspector = async () => ({
  manifests: [],
  workspaces: [],
  lockfile: undefined,
  configFiles: [],
  otherInputs: [],
  packages: [],
  scripts: [],
  alwaysRun: [],
  hosts: [],
  unseen: ['The Go project was not inspected.'],
});
