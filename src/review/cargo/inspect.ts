import type { Inspector } from '../inspection.ts';

export const inspectCargo: Inspector = async () => ({
  manifests: [],
  workspaces: [],
  lockfile: undefined,
  configFiles: [],
  otherInputs: [],
  packages: [],
  scripts: [],
  alwaysRun: [],
  hosts: [],
  unseen: ['The Cargo project was not inspected.'],
});
