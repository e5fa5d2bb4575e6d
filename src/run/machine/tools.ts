import { posix } from 'node:path';
import type { Versions } from '../../ecosystems/runner-rules.ts';
import type { Pin } from '../../ecosystems/toolchain.ts';
import { messageOf } from '../../errors/errors.ts';
import type { Notice, ToolRecord } from '../../evidence/record.ts';
import { type StoredTool, StoreFull } from '../../evidence/tool-store.ts';
import type { Tree } from '../../files/tree.ts';
import { meets, type Need, pinText, readNeeds } from '../../machine/needs.ts';
import { mismatchNotices, runnerVersion, standingOf } from '../../machine/runner-tools.ts';
import type { Ledger } from '../../network/ledger.ts';
import type { Plan } from '../../plan/types.ts';
import { someNames } from '../../report/wording.ts';
import type { ScenarioRun } from '../context.ts';
import { rootsOf } from './project-tools.ts';
import { type ObtainedTool, obtainTool } from './stored-tool.ts';

/** A tool that the scenario needs, and where steps get it. */
export interface Tool {
  need: Need;
  record: ToolRecord;
  /** Undefined: the runner's is used. */
  stored?: StoredTool;
  notices: Notice[];
}

export interface Tools {
  all: Tool[];
  /** What the steps of the projects in one root get: their own versions, and other projects' tools beside those. */
  of(root: string | undefined): Tool[];
  managers: string[];
  /** What the repository declared before any step ran, for a clone that can no longer be asked. */
  declaredPrograms?: string[];
  /** The runner's, changed to those of the tools that the first project gets. */
  versions: Versions;
  notices: Notice[];
}

/** Gives each project the tools that it declares: the runner's where they fit, and otherwise fetched ones. */
export async function supplyTools(run: ScenarioRun, tree: Tree, plan: Plan, ledger: Ledger): Promise<Tools> {
  // A dev container brings its own tools.
  const hasUse = plan.steps.some((step) => step.in === undefined && step.command !== null);
  const supplied = new Map<string, Tool>();
  const byRoot = new Map<string | undefined, Tool[]>();
  const notices: Notice[] = [];
  for (const root of plan.projects.length > 0 ? rootsOf(plan) : [undefined]) {
    const declared = needsOf(run, tree, plan, root);
    const own: Tool[] = [];
    for (const need of hasUse ? declared.needs : []) {
      const key = JSON.stringify([need.toolchain.name, need.pins]);
      const tool = supplied.get(key) ?? (await supply(run, ledger, need));
      supplied.set(key, tool);
      own.push(tool);
    }
    byRoot.set(root, own);
    notices.push(...declared.notices);
  }
  const all = [...supplied.values()];
  const of: Tools['of'] = (root) =>
    [...(byRoot.get(root) ?? []), ...all].filter(
      ({ record }, index, list) => list.findIndex((other) => other.record.name === record.name) === index,
    );
  const versions = { ...run.runner.machine.versions };
  for (const { need, record, stored } of of(undefined)) {
    const { program, companion } = need.toolchain;
    if (stored) versions[program] = stored.version;
    // Which one comes with a tool is not known before that is fetched.
    if (companion && record.source !== 'runner') versions[companion] = stored?.companionVersion;
  }
  run.recorder.facts({ tools: [...new Map(all.map(({ record }) => [JSON.stringify(record), record])).values()] });
  notices.push(...all.flatMap((tool) => [...tool.notices, ...lackingExtras(tool, tree)]));
  return {
    all,
    of,
    managers: plan.projects.map(({ manager }) => manager),
    versions,
    notices: [...new Map(notices.map((notice) => [notice.message, notice])).values()],
  };
}

function needsOf(
  { scenario, runner }: ScenarioRun,
  tree: Tree,
  plan: Plan,
  root: string | undefined,
): ReturnType<typeof readNeeds> {
  const projects = plan.projects.filter((project) => project.root === root);
  const steps = plan.steps.filter(({ project }) => project === undefined || project.root === root);
  const use = {
    managers: projects.map(({ manager }) => manager),
    folders: steps.map(({ directory }) => directory),
    env: runner.env,
  };
  return readNeeds({ ...scenario, directory: projects[0]?.directory ?? scenario.directory }, tree, use);
}

async function supply(run: ScenarioRun, ledger: Ledger, need: Need): Promise<Tool> {
  const { scenario, runner, halt, toolSources } = run;
  const { toolchain, pins } = need;
  const [winner] = pins;
  const named = { name: toolchain.name, declaredIn: winner?.place.file };
  const standing = await standingOf(need, runner.machine, runner.env);
  const keepRunners = async (why?: string, mayBeToBlame?: boolean): Promise<Tool> => {
    const version = standing === 'managed' ? winner?.written : await runnerVersion(need, runner.machine);
    const wanted = mayBeToBlame && !meets(version ?? '', pins) ? winner?.written : undefined;
    const notices = why === undefined ? [] : mismatchNotices(need, version, why);
    return { need, record: { ...named, version: version ?? null, source: 'runner', wanted }, notices };
  };
  if (standing === 'fits' || standing === 'managed') return keepRunners();
  if (standing === 'chosen') return keepRunners('The workflow set this one up, so it is kept.');
  if (scenario.toolchains === 'runner') return keepRunners('With `toolchains: runner`, none is fetched.');
  // Not even a stored one, or the verdict would depend on earlier runs.
  if (!scenario.allow.includes('install'))
    return keepRunners('It is fetched where `install` is allowed.', need.isEssential);

  let stored: ObtainedTool | undefined;
  try {
    stored = await obtainTool(run, ledger, need);
  } catch (error) {
    halt.signal.throwIfAborted();
    if (!(error instanceof StoreFull))
      return keepRunners(`It could not be fetched (${messageOf(error)}).`, need.isEssential);
    const kept = await keepRunners('There was no room to fetch it.', need.isEssential);
    const message = `${toolchain.title} could not be fetched. ${error.message}`;
    kept.notices.push({ code: 'tool-store-full', level: 'warning', message, help: error.help });
    return kept;
  }
  if (stored === undefined) {
    const source = toolSources.find((one) => (one === 'official' ? toolchain.official : toolchain.condaForge));
    if (source === undefined) return keepRunners(`It has no build in ${toolSources.join(' or ')}.`, need.isEssential);
    return { need, record: { ...named, version: winner?.written ?? null, source, fetch: 'planned' }, notices: [] };
  }
  const { version, source, fetched } = stored;
  const unmet = pins.find((pin) => pin.range !== undefined && !meets(version, [pin]));
  const record: ToolRecord = { ...named, version, source, fetch: fetched && 'done', wanted: unmet?.written };
  return { need, stored, record, notices: unmet ? [nearestNotice(need, unmet, stored)] : [] };
}

function lackingExtras({ need: { toolchain, pins }, stored }: Tool, tree: Tree): Notice[] {
  const place = pins[0]?.place;
  const extras = (stored && place && toolchain.extras?.(tree, posix.dirname(place.file))) || [];
  const message = `The ${toolchain.title} that was fetched may lack ${someNames(extras)}, which the repository asks for too.`;
  const help = `If a step needs that, install it before Firstrun starts, with ${toolchain.setUpWith}.`;
  return extras.length > 0 ? [{ code: 'toolchain-incomplete', level: 'warning', message, help, place }] : [];
}

function nearestNotice({ toolchain }: Need, unmet: Pin, { version, source }: StoredTool): Notice {
  const message = `${pinText(unmet)} asks for ${toolchain.title} ${unmet.written}, which ${source} lacks. The steps get the nearest, ${version}.`;
  return { code: 'nearest-version', level: 'warning', message, place: unmet.place };
}
