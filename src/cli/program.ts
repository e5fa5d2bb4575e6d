import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { UserError } from '../errors/errors.ts';
import { reportFailure } from './failure.ts';

const STATE_DIR_HELP = 'where evidence is kept (default: FIRSTRUN_STATE_DIR, or the XDG state folder)';
const MAX_SIZE_HELP = 'the cap on stored evidence (default: FIRSTRUN_MAX_SIZE, or 500MB)';

/** Runs the command line, and returns its exit code. */
export async function runProgram(args: string[]): Promise<number> {
  let code = 0;
  const dashes = [...args, '--'].indexOf('--');
  const json = args.slice(0, dashes).includes('--json');
  const program = new Command('firstrun')
    .description(manifest.description)
    .version(manifest.version)
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--json', 'print one JSON document on stdout, and progress on stderr')
      .option('--state-dir <folder>', STATE_DIR_HELP);

  withRunOptions(command('run', 'clone a repository afresh and run its setup in the sandbox'))
    .option('--learn', 'this once, allow and record every public host')
    .action(async (repo, options) => void (code = await (await import('./run.ts')).runCommand('run', repo, options)));
  withRunOptions(command('plan', 'show what would run, and run no repository code')).action(
    async (repo, options) => void (code = await (await import('./run.ts')).runCommand('plan', repo, options)),
  );
  command('report', 'show the evidence of an earlier run')
    .argument('[run-id]', 'default: the latest run')
    .addOption(
      new Option('--format <format>', 'default: text').choices(['text', 'json', 'markdown', 'html', 'junit', 'sarif']),
    )
    .option('--log <step>', 'print the log of a step or service:NAME; SCENARIO/STEP if that is ambiguous')
    .addOption(new Option('--review', 'print the install review of each scenario').conflicts('log'))
    .option('--github <owner/name>', "read that repository's artifacts; the id may be the workflow run's")
    .action(async (id, options) => (await import('./report.ts')).reportCommand(id, options));
  command('fix', "put a run's fixes into the scenario file")
    .argument('[run-id]', 'RUN_ID, or RUN_ID/SCENARIO (default: the latest run)')
    .option('--yes', 'ask nothing, and apply the fixes that grant nothing')
    .option('--grant', 'ask nothing, and apply those that grant access too')
    .option('--dry-run', 'only show the diff')
    .option('--file <file>', "the scenario file (default: the run's, or .github/firstrun.yml)")
    .action(async (id, options) => void (code = await (await import('./fix.ts')).fixCommand(id, options)));
  command('list', 'list the runs in the local store').action(async (options) =>
    (await import('./list.ts')).listCommand(options),
  );
  command('clean', 'prune evidence now: by age and size, one run, or all')
    .addOption(new Option('--all', 'remove every run, and the stored packages and tools').conflicts('run'))
    .option('--run <run-id>', 'remove this run')
    .option('--max-size <size>', MAX_SIZE_HELP)
    .option('--dry-run', 'only show what would go')
    .option('--github <owner/name>', "prune that repository's artifacts instead of the local store")
    .action(async (options) => void (code = await (await import('./clean.ts')).cleanCommand(options)));
  command('compare', 'put runs or scenarios side by side')
    .argument('<run-id...>', 'RUN_ID for all its scenarios, or RUN_ID/SCENARIO for one')
    .option('--github <owner/name>', "read that repository's artifacts")
    .action(async (ids, options) => (await import('./compare.ts')).compareCommand(ids, options));
  command('apply', "bring a scenario's changes into this checkout")
    .argument('<run-id>', 'RUN_ID, or RUN_ID/SCENARIO')
    .option('--scenario <name>', 'which scenario, where the run has several')
    .option('--github <owner/name>', "read that repository's artifacts")
    .action(async (id, options) => (await import('./apply.ts')).applyCommand(id, options));
  program
    .command('mcp')
    .description('serve plan, review, run, report and log to a coding agent, on stdin and stdout')
    .option('--allow <actions>', 'the most that a call may run, such as install,test (default: nothing)', collect)
    .option(
      '--scope <entry>',
      'a path, owner/name, localhost:PORT or syscalls:GROUP that calls may reach; may be repeated',
      collect,
    )
    .option('--state-dir <folder>', STATE_DIR_HELP)
    .action(async (options) => (await import('./mcp/serve.ts')).mcpCommand(options));
  command('shell', "open a terminal in a kept run's sandbox, or run a command there")
    .usage('[options] [run-id] [-- command...]')
    .argument('[run-id...]', 'default: the latest run')
    .option('--scenario <name>', 'which scenario, where the run has several')
    .option('--secret <name>', 'an environment variable that the scenario names as a secret; may be repeated', collect)
    .action(
      async (operands, options) =>
        void (code = await (await import('./shell.ts')).shellCommand(operands, args.slice(dashes + 1), options)),
    );
  command('init', 'write a scenario and a workflow for this repository; overwrites nothing')
    .option('--action <owner/name@ref>', 'where the workflow finds Firstrun')
    .action(async (options) => (await import('./init.ts')).initCommand(options));
  command('doctor', 'check that this machine can run the sandbox')
    .option('--setup', 'install what the sandbox lacks, as root or through sudo')
    .action(async (options) => void (code = await (await import('./doctor.ts')).doctorCommand(options)));

  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (!(error instanceof CommanderError)) return reportFailure(error, json);
    if (error.exitCode === 0) return 0;
    const message = error.code === 'commander.help' ? 'No command was given.' : error.message.replace(/^error: /, '');
    const named = program.commands.some((known) => known.name() === args[0]) ? ` ${args[0]}` : '';
    return reportFailure(new UserError('usage', message, `See \`firstrun${named} --help\`.`), json);
  }
}

function withRunOptions(command: Command): Command {
  return command
    .argument('[repo]', "owner/name, a URL or a path (default: the scenario's, or this repository)")
    .option('--file <file>', 'the scenario file, or - for standard input (default: .github/firstrun.yml)')
    .option('--scenario <name>', 'only this scenario; may be repeated', collect)
    .option('--ref <ref>', 'a branch, tag, SHA or refs/pull/N/head')
    .option('--dirty', 'try uncommitted work too, without ignored files')
    .option('--allow <actions>', "actions that may run, such as install,test; narrows the scenario's list", collect)
    .option('--require <actions>', 'fail unless these were proved, such as install,test', collect)
    .option('--setup', 'install what the sandbox lacks, as root or through sudo')
    .option(
      '--scope <entry>',
      'a path, owner/name, localhost:PORT or syscalls:GROUP that scenarios may reach; may be repeated',
      collect,
    )
    .option('--secret <name>', 'an environment variable that scenarios may name as a secret; may be repeated', collect)
    .addOption(
      new Option('--isolation <level>', 'observed enforces nothing')
        .choices(['enforced', 'observed'])
        .default('enforced'),
    )
    .option('--max-parallel <count>', 'how many scenarios run at once (default: the number of cores)', positive)
    .option('--base <ref>', 'compare with this branch, tag or SHA')
    .option('--fail-on <kinds>', 'with --base: fail on any of weakened, new-host and new-script', collect)
    .option('--no-cache', 'download every package afresh, and save none')
    .option('--keep', 'keep the work folders, for `firstrun shell`')
    .option('--max-size <size>', MAX_SIZE_HELP)
    .option('--verbose', "show the steps' output as it comes");
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function positive(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Use a whole number of at least 1.');
}
