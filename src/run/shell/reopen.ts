import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { claimRun, holdClaim } from '../../evidence/owner.ts';
import type { RunRecord, ScenarioRecord } from '../../evidence/record.ts';
import { runDirectory } from '../../evidence/store.ts';
import { ToolStore } from '../../evidence/tool-store.ts';
import { removeTree } from '../../files/remove.ts';
import { openTree } from '../../files/tree.ts';
import { toolchainNamed } from '../../machine/needs.ts';
import { Ledger } from '../../network/ledger.ts';
import { restageHome, unstageHome } from '../../sandbox/home.ts';
import { chooseIsolation } from '../../sandbox/isolation.ts';
import { surveyRunner } from '../../sandbox/runner.ts';
import { reclaimWorkFolders, workFolders } from '../../sandbox/work-folders.ts';
import { grantAccess } from '../../scenario/access.ts';
import { envWithSecrets } from '../../scenario/secrets.ts';
import type { ScenarioRun } from '../context.ts';
import type { Emit } from '../events.ts';
import { Halt } from '../halt.ts';
import { reopenListedRepos } from '../listed-repos.ts';
import type { Tool, Tools } from '../machine/tools.ts';
import { programsFolder } from '../machine/step-path.ts';
import { setUpNetwork, type StepNetwork } from '../network.ts';
import { setUpProviders } from '../providers.ts';
import { withScratchRecorder } from '../recorder.ts';
import type { RunRequest } from '../request.ts';
import type { ResolvedScenario } from '../resolve.ts';
import { type Resource, type Resources, resourcesOf, resourceVariables } from '../resources.ts';
import { redactorFor } from '../run.ts';
import { Sandboxes } from '../sandboxes.ts';
import { Servers } from '../services/servers.ts';
import { Wiring } from '../wiring.ts';
import { findKeptSandbox } from './find.ts';
import { FOLDER, type KeptSandbox } from './kept.ts';

/** All else is as the run had it. */
export interface ShellRequest extends Pick<RunRequest, 'stateDir' | 'secrets' | 'env' | 'signal'> {
  record: RunRecord;
  scenario: ScenarioRecord;
}

export interface Reopened {
  run: ScenarioRun;
  kept: KeptSandbox;
  network: StepNetwork;
  wiring: Wiring;
  sandboxes: Sandboxes;
  servers: Servers;
}

/** The longest that a timer takes. */
const NO_TIME_LIMIT = 2 ** 31 - 1;

/** Sets a kept scenario up again for as long as `use` takes. Its evidence stays as it is, and safe from pruning. */
export async function withReopened<Result>(
  asked: ShellRequest,
  emit: Emit,
  use: (reopened: Reopened) => Promise<Result>,
): Promise<Result> {
  const { stateDir, record, env, signal } = asked;
  const { root, kept } = findKeptSandbox(stateDir, record, asked.scenario);
  const request = requestFor(asked, kept);
  const resolved = resolveKept(kept, request);
  const own = join(root, 'shell');
  const folders = {
    ...workFolders(root, kept.target.name),
    scratch: join(own, 'sandbox'),
    stores: join(own, 'stores'),
  };
  // First, as a shell that was killed may have left a link in place of HOME.
  reclaimWorkFolders(folders);
  const runDir = runDirectory(stateDir, record.runId);
  claimRun(runDir);
  const release = holdClaim(runDir);
  const halt = new Halt(signal, NO_TIME_LIMIT);
  try {
    const isolation = chooseIsolation(request, () => undefined);
    await isolation.check();
    await removeTree(own);
    mkdirSync(folders.scratch, { recursive: true });
    await restageHome(folders.home, resolved.access.home);
    const shared = {
      request,
      isolation,
      runner: surveyRunner(env, request.project, [stateDir, ...request.hidden]),
      redactor: redactorFor(request, [resolved]),
      toolStore: new ToolStore(stateDir, 'enforced'),
      toolSources: [],
    };
    const scratch = { record, name: asked.scenario.name, folder: join(own, 'record'), redactor: shared.redactor };
    return await withScratchRecorder(scratch, emit, async (recorder) => {
      const reopened = await setUp({ ...shared, ...resolved, folders, halt, recorder }, kept);
      return use(reopened).finally(() => reopened.servers.close().finally(() => reopened.sandboxes.close()));
    });
  } finally {
    halt.dispose();
    await Promise.all([unstageHome(folders.home, resolved.access.home), removeTree(own)]).finally(release);
  }
}

function requestFor({ record, stateDir, secrets, env, signal }: ShellRequest, kept: KeptSandbox): RunRequest {
  return {
    mode: 'run',
    runId: record.runId,
    scenarios: [kept.scenario],
    scenarioFile: { source: undefined, caller: { names: [] }, isNamed: false },
    project: kept.scope.project,
    hidden: kept.hidden,
    defaultTarget: { repo: '.' },
    serverUrl: kept.serverUrl,
    stateDir,
    scope: [...kept.scope.entries],
    secrets,
    isolation: 'enforced',
    setup: false,
    keep: true,
    env,
    signal,
  };
}

function resolveKept(
  { scenario, target, scope, closed, serverUrl }: KeptSandbox,
  request: RunRequest,
): ResolvedScenario {
  const access = grantAccess(scenario, scope, { target, serverUrl });
  // A step that may write the project can have edited .gitignore.
  const opened = closed.filter(({ path }) => !access.closed.some((one) => one.path === path));
  return {
    written: scenario,
    scenario: { ...scenario, env: envWithSecrets(scenario, request.secrets) },
    target,
    access: { ...access, closed: [...access.closed, ...opened] },
    learns: false,
    policy: '',
  };
}

async function setUp(run: ScenarioRun, kept: KeptSandbox): Promise<Reopened> {
  const { plan, supplied } = kept;
  const tree = openTree(run.folders.repo);
  const resources = await keptResources(run, kept);
  const additions = [resourceVariables(resources), setUpProviders(run).addition, await reopenListedRepos(run)];
  const ledger = new Ledger({ hostGroups: [], connections: [], lookups: [], unlisted: 0 });
  const network = await setUpNetwork(run, plan, { additions, services: [], ledger });
  const planned = { tree, plan, tools: keptTools(kept) };
  const programs = programsFolder(run, planned);
  const sandboxes = new Sandboxes(run, { ...planned, programs, supplied, resources, network });
  const servers = new Servers(run, tree, sandboxes, supplied);
  return { run, kept, network, sandboxes, servers, wiring: new Wiring(run.scenario, plan, resources) };
}

async function keptResources(run: ScenarioRun, kept: KeptSandbox): Promise<Resources> {
  const { request, folders, halt } = run;
  const resources = await resourcesOf(run, { request, folders, signal: halt.signal, addSecret: () => undefined });
  const listed = kept.resources.map(({ location, ...copy }): Resource => {
    const locate = (seen: string): string => location?.replace(FOLDER, seen) ?? '';
    const sandbox = location ? { locate, services: [], notices: [] } : undefined;
    // A shell neither copies nor takes checkpoints, so each is a mere folder, as HOME is.
    return { ...(resources.own[0] as Resource), ...copy, sandbox };
  });
  return { ...resources, listed };
}

function keptTools({ tools, toolsByRoot, declaredPrograms }: KeptSandbox): Tools {
  const all = tools.map((tool) => ({
    ...tool,
    need: { ...tool.need, toolchain: toolchainNamed(tool.need.toolchain) },
  }));
  const of: Tools['of'] = (root) =>
    toolsByRoot.filter((one) => one.root === root).flatMap(({ indexes }) => indexes.map((index) => all[index] as Tool));
  return { all, of, declaredPrograms, managers: [], versions: {}, notices: [] };
}
