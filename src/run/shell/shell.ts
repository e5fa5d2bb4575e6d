import { constants } from 'node:os';
import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { UserError } from '../../errors/errors.ts';
import { isTelemetryDenial } from '../../evidence/denials.ts';
import type { Connection, ScenarioRecord } from '../../evidence/record.ts';
import { decidingStep } from '../../evidence/verdict.ts';
import { ancestry } from '../../files/paths.ts';
import { openTree } from '../../files/tree.ts';
import type { Plan, PlannedStep } from '../../plan/types.ts';
import { word } from '../../report/reasons.ts';
import type { Ending } from '../../sandbox/sandbox.ts';
import type { Action } from '../../scenario/scenario.ts';
import type { Emit } from '../events.ts';
import { offlinePolicy } from '../own-command.ts';
import { runServiceStep } from '../steps/service.ts';
import { scriptFor } from '../steps/step-script.ts';
import { stopTree } from '../stop.ts';
import { type Reopened, type ShellRequest, withReopened } from './reopen.ts';

/** Where a shell finds itself. */
export interface ShellPlace {
  /** The step whose variables and hosts it has. Undefined where none ran: it then has no network. */
  step?: string;
  /** As it sees it. */
  folder: string;
  services: string[];
  /** The resources that ended with the run. */
  gone: string[];
}

/** What runs in the sandbox, and its two ends. */
export interface ShellSession {
  script: string;
  input?: Readable;
  onOutput: (chunk: Buffer) => void;
}

type ShellStep = PlannedStep & { action: Action };

const STOP_GRACE_MS = 500;

/** Runs what `begin` returns in a kept run's sandbox, as one more step. Returns its exit code. */
export function runShell(
  request: ShellRequest,
  emit: Emit,
  begin: (place: ShellPlace) => Promise<ShellSession>,
): Promise<number> {
  return withReopened(request, emit, async (reopened) => {
    const { run, kept, network, wiring, sandboxes } = reopened;
    const { scenario, folders, halt, recorder } = run;
    const own = stepFor(request.scenario, kept.plan);
    const step: ShellStep = own ?? {
      id: '(shell)',
      action: 'script',
      command: '',
      directory: scenario.directory,
      detected: false,
    };
    const sandbox = await sandboxes.open();
    const services = await startServices(reopened);
    if (halt.cause) return 1;
    const tree = openTree(folders.repo);
    const directory = ancestry(step.directory).find((one) => tree.kind(one) === 'directory') ?? '.';
    const { script, input, onOutput } = await begin({
      step: own?.id,
      folder: posix.join(sandbox.repoDir, directory),
      services,
      gone: kept.resources.flatMap(({ name, location }) => (location ? [] : name)),
    });
    const onConnection = (connection: Connection): void => {
      const isNews =
        connection.decision === 'denied' && connection.count === 1 && network.ledger.network.unlisted === 0;
      if (isNews && !connection.ignored && !isTelemetryDenial(connection)) recorder.showDenial(connection);
    };
    const processes = await sandbox.start({
      // The line of a README that failed must not keep the shell from opening.
      script: `set +e; ${scriptFor(step, step.command ?? '', folders, sandbox)}${script}`,
      directory,
      env: { ...wiring.variablesOf(step, sandbox), ...network.variables(step.action, sandbox) },
      maxProcesses: scenario.watchdog.maxProcesses,
      grant: { step: step.id, policy: own ? network.policyFor(own) : offlinePolicy(scenario), onConnection },
      input,
      onOutput,
    });
    const stop = (): void => void stopTree(processes, STOP_GRACE_MS);
    halt.signal.addEventListener('abort', stop);
    if (halt.cause) stop();
    const lost = sandbox.lost.then((message): Ending => ({ kind: 'fault', message }));
    const ending = await Promise.race([processes.ended, lost]);
    await stopTree(processes, 0);
    if (ending.kind === 'fault')
      throw new UserError('machine', `The sandbox broke: ${ending.message}`, '`firstrun doctor` checks the machine.');
    return ending.kind === 'exit' ? ending.code : 128 + constants.signals[ending.signal as NodeJS.Signals];
  });
}

/** The step that failed, or else the last. Only one that ran will do, as a blocked step was never granted its hosts. */
function stepFor({ steps }: ScenarioRecord, plan: Plan): ShellStep | undefined {
  const ran = steps.filter(({ attempts, action }) => attempts > 0 && action !== 'rollback');
  const { id } = decidingStep(ran) ?? ran.at(-1) ?? {};
  return plan.steps.find((step): step is ShellStep => step.id === id);
}

/** Returns those that serve. One that does not is what the user may have come to look into. */
async function startServices({ run, kept, servers }: Reopened): Promise<string[]> {
  const results = kept.supplied.map(async ({ service: { name } }) => {
    const { status, why, excerpt = [] } = await runServiceStep(run, { servers }, { services: [name] });
    if (status === 'passed') return [name];
    if (why && !run.halt.cause) run.recorder.showProgress([`${name}: ${word(why).reason}`, ...excerpt].join('\n'));
    return [];
  });
  return (await Promise.all(results)).flat();
}
