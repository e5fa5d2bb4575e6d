import { UserError } from '../errors/errors.ts';
import { findRun } from '../evidence/catalogue.ts';
import type { Cleaning, Selection } from '../evidence/retention.ts';
import { namesRun } from '../evidence/run-id.ts';
import { cleaningLines } from '../report/cleaning.ts';
import { cleanMachine } from '../run/clean.ts';
import { repositoryOf } from './github.ts';
import { policyOf } from './size-cap.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

interface CleanOptions extends CommonOptions {
  all?: boolean;
  run?: string;
  maxSize?: string;
  dryRun?: boolean;
  github?: string;
}

export async function cleanCommand(options: CleanOptions): Promise<number> {
  const cleaning = await clean(options);
  if (options.json) printJson(cleaning);
  else openTerminal(options).print(cleaningLines(cleaning));
  return cleaning.left.length > 0 || cleaning.straysLeft ? 1 : 0;
}

async function clean(options: CleanOptions): Promise<Cleaning> {
  const { all, github, dryRun = false } = options;
  const policy = policyOf(options);
  const run =
    options.run === undefined || github !== undefined ? options.run : findRun(stateDirOf(options), options.run);
  const selection: Selection =
    run === undefined ? { by: all ? 'all' : 'policy' } : { by: 'run', matches: (runId) => namesRun(run, runId) };
  if (github !== undefined) {
    const { cleanArtifacts } = await import('../github/clean.ts');
    const cleaning = await cleanArtifacts(repositoryOf(github, process.env), selection, policy, { dryRun });
    if (run === undefined || cleaning.removed.length + cleaning.left.length > 0) return cleaning;
    throw new UserError(
      'unknown-run',
      `${github} has no evidence of run ${run}.`,
      'Check the id. It may have expired.',
    );
  }
  return cleanMachine(stateDirOf(options), selection, policy, { dryRun });
}
