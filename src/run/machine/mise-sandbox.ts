import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { StepLog } from '../../evidence/step-log.ts';
import { removeTree } from '../../files/remove.ts';
import { NO_SPACE } from '../../files/size.ts';
import { MISE_PROGRAM, MISE_SETTINGS } from '../../machine/mise.ts';
import { readMirrors } from '../../machine/sources.ts';
import { Gate } from '../../network/gate.ts';
import type { Ledger } from '../../network/ledger.ts';
import { endpointsIn, gatePorts, type HostPolicy, hostPolicy } from '../../network/policy.ts';
import { systemResolver } from '../../network/route.ts';
import { createWorkFolders, workFolders } from '../../sandbox/work-folders.ts';
import type { ScenarioRun } from '../context.ts';
import { runOwnCommand } from '../own-command.ts';

/** What the ledger and the logs list the fetching under. */
export const FETCH_STEP = 'toolchains';
const TIMEOUT_MS = 900_000;
const NO_ACCESS = {
  allowRead: [],
  allowWrite: [],
  closed: [],
  denyRead: [],
  denyWrite: [],
  home: { files: [], directories: [] },
};

export interface MiseJob {
  /** Folders of the store: mise's own, and the only one that it may write to. */
  mise: string;
  folder: string;
  hosts: string[];
  /** mise's further settings, in which `{folder}` stands for that folder. */
  settings: Record<string, string>;
}

/** Runs bash with `$mise`, `$folder` and `$spec`. Returns its output, or throws what mise said. */
export type CallMise = (script: string, spec: string) => Promise<string>;

/** Gives `work` a sandbox that holds neither the clone nor a secret. */
export async function withMise<Result>(
  run: ScenarioRun,
  ledger: Ledger,
  { mise, folder, hosts, settings }: MiseJob,
  work: (call: CallMise) => Promise<Result>,
): Promise<Result> {
  const { runner, scenario, recorder } = run;
  const policy = fetchPolicy(run, hosts);
  const folders = workFolders(join(run.folders.root, `fetch-${folder}`), 'empty');
  createWorkFolders(folders);
  mkdirSync(folders.repo);
  const sandbox = await run.isolation.open({
    runner,
    folders,
    access: NO_ACCESS,
    resources: [],
    toolStore: { path: run.toolStore.path, writable: folder },
    gate: new Gate(ledger, { upstream: runner.upstream, resolver: systemResolver }),
    ports: gatePorts({ ...scenario.network, hosts: {}, services: [] }, policy.registries),
    env: runner.env,
  });
  const inside = join(sandbox.toolStoreDir, folder);
  const env = {
    ...readMirrors(run.request.env),
    ...MISE_SETTINGS,
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, value.replace('{folder}', inside)])),
    MISE_DATA_DIR: join(inside, 'mise'),
    mise: join(sandbox.toolStoreDir, mise, MISE_PROGRAM),
    folder: inside,
  };
  const logFile = join(recorder.runDir, scenario.name, 'logs', FETCH_STEP, `${folder}.log`);
  let output = '';
  const log = new StepLog(logFile, run.redactor, (text) => (output += text));
  try {
    return await work(async (script, spec) => {
      output = '';
      const endedWell = await runOwnCommand(run, sandbox, {
        name: FETCH_STEP,
        script,
        env: { ...env, spec },
        policy,
        timeoutMs: TIMEOUT_MS,
        onOutput: (chunk) => log.output(chunk),
      });
      log.flush();
      if (endedWell) return output;
      const said =
        NO_SPACE.exec(output)?.[0] ?? /^mise ERROR +(.*)/m.exec(output)?.[1] ?? output.trim().split('\n').at(-1);
      throw new Error(said?.slice(0, 300) || 'mise was stopped');
    });
  } finally {
    log.close();
    await sandbox.close();
    await removeTree(folders.root);
  }
}

/** The scenario's `deny` and install hosts hold here too. The runner's mirrors count as the hosts that they stand in for. */
export function fetchPolicy({ request, scenario, runner }: ScenarioRun, hosts: string[]): HostPolicy {
  const mirrors = endpointsIn(Object.values(readMirrors(request.env))).map((one) => ({ ...one, group: 'mirror' }));
  const rules = {
    ...scenario.network,
    services: [],
    hosts: { install: [...hosts, ...(scenario.network.hosts.install ?? [])] },
  };
  const policy = hostPolicy('install', rules, [], [...runner.registries, ...mirrors]);
  return { ...policy, allow: [...policy.allow, { kind: 'group', name: 'mirror' }] };
}
