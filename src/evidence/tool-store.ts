import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { errnoOf, messageOf, orUndefined, UserError } from '../errors/errors.ts';
import { writeAtomically } from '../files/atomic.ts';
import { namesIn } from '../files/paths.ts';
import { removeTree } from '../files/remove.ts';
import { isDiskFull, NO_SPACE } from '../files/size.ts';
import { createRunFolder } from './drafts.ts';
import { STORAGE_HELP } from './journal.ts';
import { claimRun, holdClaim, isInProgress, isReleased } from './owner.ts';
import type { ToolRecord } from './record.ts';
import { randomSuffix } from './run-id.ts';

export interface StoredTool {
  /** Its folder's name in the store. */
  folder: string;
  name: string;
  version: string;
  source: ToolRecord['source'];
  companionVersion?: string;
  bytes: number;
}

export const TOOL_FOLDER = /^[a-z][\w-]*\.[a-z0-9]{6}$/;
const MANIFEST = 'tool.json';

/** The disk of the store has no room for a tool, which no other source would mend. */
export class StoreFull extends UserError {
  constructor(path: string) {
    super('storage', `The disk that holds ${path} is full.`, STORAGE_HELP);
  }
}

/**
 * The tools that are kept between runs. An install cannot be moved, so each has a folder with a random name, and counts
 * once a link leads to it. Making a link is atomic: no lock is needed, and a kill leaves only a folder to sweep up.
 */
export class ToolStore {
  readonly path: string;

  /** Unconfined steps could write to a store, so they have one of their own. */
  constructor(stateDir: string, isolation: 'enforced' | 'observed') {
    this.path = join(stateDir, 'tools', isolation);
  }

  /** Marks it as used. */
  find(link: string): StoredTool | undefined {
    try {
      const tool = this.read(readlinkSync(join(this.path, link)));
      if (tool) utimesSync(join(this.path, tool.folder, MANIFEST), new Date(), new Date());
      return tool;
    } catch {
      return undefined;
    }
  }

  /** Gives `work` a new folder, which is removed afterwards unless it was published. */
  async withFolder<Result>(name: string, work: (folder: string) => Promise<Result>): Promise<Result> {
    const folder = `${name}.${randomSuffix()}`;
    const path = join(this.path, folder);
    const release = holdClaim(path);
    try {
      createRunFolder(path, claimRun);
      return await work(folder);
    } catch (error) {
      // Asked before the removal below makes room again. An installer may have made some itself.
      const isFull = NO_SPACE.test(messageOf(error)) || orUndefined(() => isDiskFull(this.path));
      throw isFull ? new StoreFull(this.path) : error;
    } finally {
      if (!this.read(folder)) await removeTree(path);
      release();
    }
  }

  /** Returns the tool that the link leads to: another's, where that was quicker. */
  link(link: string, tool: StoredTool): StoredTool {
    for (;;) {
      try {
        symlinkSync(tool.folder, join(this.path, link));
        return tool;
      } catch (error) {
        if (errnoOf(error) !== 'EEXIST') throw error;
      }
      const first = this.find(link);
      if (first) return first;
      rmSync(join(this.path, link), { force: true });
    }
  }

  /** Keeps a folder that was just filled, unless another was quicker. Returns the tool that the link leads to. */
  publish(link: string, { folder, ...tool }: StoredTool): StoredTool {
    const manifest = join(this.path, folder, MANIFEST);
    writeAtomically(manifest, JSON.stringify(tool));
    let first: StoredTool | undefined;
    try {
      return (first = this.link(link, { folder, ...tool }));
    } finally {
      if (first?.folder !== folder) rmSync(manifest);
    }
  }

  read(folder: string): StoredTool | undefined {
    try {
      return { ...(JSON.parse(readFileSync(join(this.path, folder, MANIFEST), 'utf8')) as StoredTool), folder };
    } catch {
      return undefined;
    }
  }

  /** Every folder that nobody is filling. Without `tool`, it is what a killed process left. */
  list(now: number): { folder: string; tool?: StoredTool; usedAt: number }[] {
    const names = existsSync(this.path) ? readdirSync(this.path) : [];
    return names
      .filter((name) => TOOL_FOLDER.test(name))
      .flatMap((folder) => {
        const path = join(this.path, folder);
        if (isInProgress(path, now)) return [];
        // A kill can come between the manifest and the link.
        const tool = isReleased(path) || this.#isLinked(folder) ? this.read(folder) : undefined;
        const usedAt = statSync(tool ? join(path, MANIFEST) : path, { throwIfNoEntry: false })?.mtimeMs ?? now;
        return { folder, tool, usedAt };
      });
  }

  async remove(folder: string): Promise<void> {
    // First, so that no run takes what is half gone.
    rmSync(join(this.path, folder, MANIFEST), { force: true });
    await removeTree(join(this.path, folder));
    for (const name of readdirSync(this.path)) {
      if (name.includes('@') && !existsSync(join(this.path, name))) rmSync(join(this.path, name), { force: true });
    }
  }

  #isLinked(folder: string): boolean {
    return namesIn(this.path).some((name) => orUndefined(() => readlinkSync(join(this.path, name))) === folder);
  }
}
