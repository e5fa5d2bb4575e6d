import { join, relative, resolve } from 'node:path';
import { locatorFor } from '../../comparison/locate.ts';
import { findWidenings } from '../../comparison/widening.ts';
import { orUndefined } from '../../errors/errors.ts';
import type { Difference } from '../../evidence/record.ts';
import { isInside, realPath } from '../../files/paths.ts';
import { openTree } from '../../files/tree.ts';
import { sameRepository } from '../../repository/address.ts';
import { resolveTarget, type Target } from '../../repository/target.ts';
import {
  findScenarioFile,
  loadScenarios,
  readScenarioSource,
  SCENARIO_FILES,
  type ScenarioSource,
} from '../../scenario/load.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { RunRequest } from '../request.ts';

const USUAL_FILE = '.github/firstrun.yml';

interface BaseScenario {
  scenario: Scenario;
  /** Why the head's scenario stands in for the base's. */
  borrowed?: string;
  widenings: Difference[];
}

/** The scenario that the base runs, given a `checkout` of it. Throws a UserError where the base's own does not load. */
export function baseScenario(head: Scenario, target: Target, checkout: string, request: RunRequest): BaseScenario {
  const file = fileIn(target, request);
  if (file === undefined) return { scenario: head, widenings: [] };

  const theirs = readAtBase(file, checkout);
  const own = loadAll(theirs, request).find(({ name, repo }) => name === head.name && repo === head.repo);
  const locate = locatorFor(request.scenarioFile.source, head.name);
  if (own) return { scenario: own, widenings: findWidenings(head, own, locate) };
  return {
    scenario: head,
    borrowed: `The base has no ${theirs ? `scenario ${head.name}` : 'scenario file'}, so this scenario was run on the base's commit. Hosts and scripts that the scenario itself brings do not count as new.`,
    widenings: loadAll(undefined, request).flatMap((bare) => findWidenings(head, bare, locate)),
  };
}

/** Every scenario of a file, also those that the caller did not select. */
export function loadAll(source: ScenarioSource | undefined, { scenarioFile }: RunRequest): Scenario[] {
  return loadScenarios(source, { ...scenarioFile.caller, names: [] });
}

/** The repository that is checked by default, with the place of the scenario file in it, if that is where it is. */
export function projectOf(request: RunRequest): { target: Target; file: string } | undefined {
  const target = tryResolve(request.scenarioFile.caller.repo ?? request.defaultTarget.repo, request);
  const file = target && fileIn(target, request);
  return target && file !== undefined ? { target, file } : undefined;
}

/** Undefined for a path that does not exist or holds no repository. */
export function tryResolve(repo: string, request: RunRequest): Target | undefined {
  return orUndefined(() => resolveTarget(repo, request));
}

export function readAtBase(file: string, checkout: string): ScenarioSource | undefined {
  if (openTree(checkout).kind(file)) return readScenarioSource(file, checkout);
  // The change may have renamed the file to another of the usual names.
  const isUsual = SCENARIO_FILES.some((name) => `/${file}`.endsWith(`/${name}`));
  const path = isUsual ? findScenarioFile(join(checkout, file, '../..')) : undefined;
  return path === undefined ? undefined : readScenarioSource(path, checkout);
}

/** Where in the target the scenario file is, or would be. Undefined where the scenario is written elsewhere. */
export function fileIn(target: Target, request: RunRequest): string | undefined {
  const { source } = request.scenarioFile;
  const project = realPath(request.project) ?? request.project;
  const path = resolve(project, source?.file ?? USUAL_FILE);
  // Inline text has a name, but no file.
  if (source && realPath(path) === undefined) return undefined;
  const root = target.localRoot ?? (isCallers(target, request) ? project : undefined);
  return root !== undefined && isInside(root, path) ? relative(root, path) : undefined;
}

function isCallers(target: Target, request: RunRequest): boolean {
  const { repo } = request.defaultTarget;
  return repo !== '.' && sameRepository(resolveTarget(repo, request).url, target.url);
}
