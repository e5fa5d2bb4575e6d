import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

/** One scenario's state on the runner's disk. All of it starts empty. */
export interface WorkFolders {
  root: string;
  repo: string;
  home: string;
  temp: string;
  /** For package managers that the machine lacks. */
  tools: string;
  /** The sandbox's own files, out of the steps' sight. */
  scratch: string;
}

/** `repo` is left for the clone to make. */
export function createWorkFolders(root: string, repoName: string): WorkFolders {
  const folders = {
    root,
    repo: join(root, 'work', repoName),
    home: join(root, 'home'),
    temp: join(root, 'tmp'),
    tools: join(root, 'tools'),
    scratch: join(root, 'sandbox'),
  };
  mkdirSync(root, { recursive: true, mode: 0o700 });
  for (const folder of [join(root, 'work'), folders.home, folders.temp, folders.tools, folders.scratch])
    mkdirSync(folder);
  return folders;
}
