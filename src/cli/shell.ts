import { UserError } from '../errors/errors.ts';
import { plainText } from '../evidence/plain-text.ts';
import { denialLine } from '../report/wording.ts';
import type { RunEvent } from '../run/events.ts';
import { runShell, type ShellPlace } from '../run/shell/shell.ts';
import { chooseScenario, splitRunId, withRun } from './open-run.ts';
import { readSecrets } from './secrets.ts';
import { pipeRelay, terminalRelay } from './shell-relay.ts';
import { cancelOnSignals } from './signals.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf, write } from './terminal.ts';

interface ShellOptions extends CommonOptions {
  scenario?: string;
  secret?: string[];
}

/** `operands` end with `command`, which is what followed `--`. */
export async function shellCommand(operands: string[], command: string[], options: ShellOptions): Promise<number> {
  const [id, ...rest] = operands.slice(0, operands.length - command.length);
  if (rest.length > 0)
    throw new UserError('usage', 'Only one run can be opened.', 'Put -- before a command: firstrun shell -- ls -l');
  const output = openTerminal(options).stream;
  const hasTerminal = process.stdin.isTTY && output.isTTY;
  if (!hasTerminal && command.length === 0)
    throw new UserError('usage', 'A shell needs a terminal.', 'Name a command instead: firstrun shell -- ls -l');
  const secrets = readSecrets(options.secret);

  const { runId, name } = splitRunId(id ?? '', options.scenario);
  return withRun(id && runId, options, async ({ record }) => {
    const scenario = chooseScenario(record, name);
    const relay = (hasTerminal ? terminalRelay : pipeRelay)(command, output);
    const cancel = new AbortController();
    const signalled = cancelOnSignals(cancel);
    // As when `| head` has read enough.
    output.on('error', () => cancel.abort());
    const request = {
      record,
      scenario,
      secrets,
      stateDir: stateDirOf(options),
      env: process.env,
      signal: cancel.signal,
    };
    let step: string | undefined;
    const code = await runShell(request, show, (place) => {
      step = place.step;
      say(placeLines(`${scenario.name} of run ${record.runId}`, place));
      return relay.open();
    }).finally(() => relay.close());
    const exitCode = signalled() ?? code;
    if (command.length === 0) say(['Left the sandbox.']);
    if (options.json) printJson({ runId: record.runId, scenario: scenario.name, step: step ?? null, exitCode });
    return exitCode;
  });
}

function placeLines(what: string, { step, folder, services, gone }: ShellPlace): string[] {
  const grant = step ? `with the variables and network of its step ${step}` : 'with no network, as no step ran';
  return [
    `In ${what}, at ${folder}, ${grant}.`,
    ...(services.length > 0 ? [`Services start anew, without the run's data: ${services.join(', ')}.`] : []),
    ...(gone.length > 0 ? [`Not here, as they ended with the run: ${gone.join(', ')}.`] : []),
  ];
}

function show(event: RunEvent): void {
  if (event.type === 'denial') say([`firstrun: ${denialLine(event.connection)}`]);
  if (event.type === 'progress') say(event.message.split('\n'));
}

function say(lines: string[]): void {
  const { colors } = openTerminal({ json: true });
  const end = process.stdin.isRaw ? '\r\n' : '\n';
  write(process.stderr, lines.map((line) => colors.dim(plainText(line)) + end).join(''));
}
