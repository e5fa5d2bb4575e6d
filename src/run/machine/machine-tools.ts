import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findNotFound } from '../../machine/not-found.ts';
import type { MachineTool, Notice, StepRecord } from '../../evidence/record.ts';
import { openTree, type Tree } from '../../files/tree.ts';
import { BASE_SYSTEM } from '../../machine/base-system.ts';
import { listDocuments } from '../../plan/readme/files.ts';
import { MAX_BYTES } from '../../plan/readme/limits.ts';
import type { PlannedStep } from '../../plan/types.ts';
import { findProgram } from '../../process/programs.ts';
import { someNames } from '../../report/wording.ts';
import type { ScenarioRun } from '../context.ts';

/** In the folder for tools: a line for each time that a shim ran. */
export const PROGRAM_LOG = 'programs.log';
const MOST_LOG_BYTES = 5_000_000;
const MOST_NAMES = 1000;
const HELP =
  "Name it among the README's prerequisites, and declare it: as a dependency, in .tool-versions, or under the scenario's `tools`.";

/** The undeclared programs of the runner that a scenario's steps use. */
export class MachineTools {
  readonly #run: ScenarioRun;
  readonly #tree: Tree;
  readonly #used = new Map<string, MachineTool>();

  constructor(run: ScenarioRun, tree: Tree) {
    this.#run = run;
    this.#tree = tree;
  }

  /** Counts what ran since the last call as this step's. */
  collect(step: StepRecord, { action, isWritten }: PlannedStep): void {
    const { folders, recorder, scenario } = this.#run;
    if (step.attempts === 0) return;
    if (scenario.machine === 'clean') return recorder.notices(this.#hiddenIn(step));
    const log = openTree(folders.tools).readBytes(PROGRAM_LOG, MOST_LOG_BYTES);
    if (log) rmSync(join(folders.tools, PROGRAM_LOG));
    // That command is Firstrun's own, and no part of the setup.
    if (action === 'provider-check' && !isWritten) return;
    for (const name of this.#runnersAmong(log?.toString().split('\n') ?? [])) {
      const tool = this.#used.get(name) ?? { name, steps: [], inReadme: this.#isInReadme(name) };
      this.#used.set(name, { ...tool, steps: [...new Set([...tool.steps, step.id])] });
    }
    recorder.facts({ machineTools: this.#sorted() });
  }

  /** For the end of the steps. */
  notices(): Notice[] {
    const tools = this.#sorted();
    if (tools.length === 0) return [];
    const names = tools.map(({ name, inReadme }) => `${name} (${inReadme ? 'in' : 'not in'} the README)`);
    const message = `The setup ran ${someNames(names, 10)}, which this machine happens to have and the repository does not declare.`;
    const isTold = tools.every(({ inReadme }) => inReadme);
    return [{ code: 'undeclared-tools', level: isTold ? 'info' : 'warning', message, help: isTold ? undefined : HELP }];
  }

  #sorted(): MachineTool[] {
    return [...this.#used.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  #hiddenIn({ id, status, excerpt = [] }: StepRecord): Notice[] {
    return this.#runnersAmong(status === 'failed' ? findNotFound(excerpt) : []).map((name) => ({
      code: 'hidden-tool',
      level: 'warning',
      message: `${id} needs ${name}. This machine has it, and \`machine: clean\` hides it, as the repository does not declare it.`,
      help: HELP,
    }));
  }

  // Steps can write what they like, into the log too.
  #runnersAmong(words: string[]): string[] {
    const names = [...new Set(words)].filter((word) => /^\w[\w.+-]*$/.test(word) && !BASE_SYSTEM.has(word));
    return names.slice(0, MOST_NAMES).filter((name) => findProgram(name, this.#run.runner.machine.env));
  }

  #isInReadme(name: string): boolean {
    const word = new RegExp(`(?<![\\w-])${name.replaceAll(/[.+]/g, '\\$&')}(?![\\w-])(?! sure\\b)`, 'i');
    return listDocuments(this.#tree, this.#run.scenario.directory).some(({ file }) =>
      word.test(this.#tree.readBytes(file, MAX_BYTES)?.toString() ?? ''),
    );
  }
}
