import { UserError } from '../errors.ts';
import { findRun } from '../evidence/catalogue.ts';
import { type Cleaning, DEFAULT_POLICY, type RetentionPolicy, type Selection } from '../evidence/retention.ts';
import { namesRun } from '../evidence/run-id.ts';
import { cleaningLines } from '../report/cleaning.ts';
import { cleanMachine } from '../run/clean.ts';
import { parseSize } from '../units.ts';
import { repositoryOf } from './github.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

export interface CleanOptions extends CommonOptions {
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

export function policyOf({ maxSize = process.env.FIRSTRUN_MAX_SIZE }: { maxSize?: string }): RetentionPolicy {
  const maxBytes = maxSize ? parseSize(maxSize) : DEFAULT_POLICY.maxBytes;
  if (maxBytes === undefined)
    throw new UserError(
      'usage',
      `The size cap cannot be "${maxSize}".`,
      'Give --max-size or FIRSTRUN_MAX_SIZE a unit: 500KB, 200MB or 2GB.',
    );
  return { ...DEFAULT_POLICY, maxBytes };
}

async function clean(options: CleanOptions): Promise<Cleaning> {
  const { run, all, github, dryRun = false } = options;
  const policy = policyOf(options);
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
  const stateDir = stateDirOf(options);
  if (run !== undefined) findRun(stateDir, run);
  return cleanMachine(stateDir, selection, policy, { dryRun });
}
