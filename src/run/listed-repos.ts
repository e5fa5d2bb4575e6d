import { existsSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Notice } from '../evidence/record.ts';
import { openTree } from '../files/tree.ts';
import { findProjectFiles } from '../plan/find-projects.ts';
import { inParallel } from '../process/parallel.ts';
import { withToken } from '../repository/target.ts';
import { archiveInterceptors } from '../resources/git/archives.ts';
import { type Mirror, openMirror, urlsOf } from '../resources/git/mirror.ts';
import { rewriteConfig } from '../resources/git/rewrites.ts';
import { checkOutSubmodules } from '../resources/git/submodules.ts';
import { RUNNER_RULES } from '../sandbox/environment.ts';
import { grantRepositories } from '../scenario/access.ts';
import type { ScenarioRun } from './context.ts';
import type { StepAddition } from './network.ts';
import { scopeOf } from './request.ts';
import type { Retries } from './retry/retries.ts';

const NAMES_DEPENDENCIES = /^(?:\.gitmodules|package\.json|go\.mod|requirements.*\.txt|.*\.toml)$|[.-]lock\b/;
const NOTHING: StepAddition = { interceptors: [], env: () => ({}) };

/** Mirrors what `clone` lists, checks out the submodules among it, and leads the steps' git to the mirrors. */
export async function fetchListedRepos(run: ScenarioRun, retries: Retries): Promise<StepAddition> {
  const { request, scenario, folders } = run;
  const { credential, env, serverUrl, mode } = request;
  const context = { credential, env, signal: run.halt.signal };
  const mirrors = (await openMirrors(run)).map(
    (mirror): Mirror => ({ ...mirror, fill: (commit) => retries.clone(() => mirror.fill(commit)) }),
  );
  if (mode === 'run') await inParallel(mirrors, 4, (mirror) => mirror.fill());
  const hasSubmodules = existsSync(join(folders.repo, '.gitmodules'));
  const bases = hasSubmodules ? await urlsOf(run.target, context) : [];
  const leftOut = hasSubmodules && scenario.readme ? await leftOutByReadme(run) : undefined;
  run.recorder.notices(leftOut ?? (await checkOutSubmodules(folders.repo, bases, { ...context, mirrors, serverUrl })));
  return mode === 'plan' ? NOTHING : leadToMirrors(run, mirrors);
}

/** The mirrors of a kept run, as it left them. */
export async function reopenListedRepos(run: ScenarioRun): Promise<StepAddition> {
  return leadToMirrors(run, await openMirrors(run));
}

function openMirrors({ request, scenario, folders, target: own, redactor, halt }: ScenarioRun): Promise<Mirror[]> {
  const { credential, env, serverUrl } = request;
  return Promise.all(
    grantRepositories(scenario, scopeOf(request), { serverUrl, target: own }).map((target, index) => {
      if (target.login) redactor.add(target.login());
      const folder = join(folders.readOnly, 'mirrors', `${index}-${target.name}.git`);
      return openMirror(withToken(target, credential), folder, { credential, env, signal: halt.signal });
    }),
  );
}

function leadToMirrors({ request: { serverUrl }, scenario, folders }: ScenarioRun, mirrors: Mirror[]): StepAddition {
  if (mirrors.length === 0) return NOTHING;
  let config: string | undefined;
  const texts = dependencyFiles(folders.repo, scenario.directory);
  return {
    interceptors: archiveInterceptors({ mirrors, serverUrl, scratch: folders.scratch }),
    env: (_, { readOnlyDir }) => ({
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: 'include.path',
      GIT_CONFIG_VALUE_0: (config ??= writeMirrorConfig(mirrors, texts, folders.readOnly, readOnlyDir)),
      ...Object.fromEntries(RUNNER_RULES.flatMap(({ withGitMirrors = {} }) => Object.entries(withGitMirrors))),
    }),
  };
}

/** Undefined unless the README's own `git clone` leaves the submodules out. */
async function leftOutByReadme({ scenario, folders, runner, target }: ScenarioRun): Promise<Notice[] | undefined> {
  const { planReadme } = await import('../plan/readme/plan.ts');
  const { clone } = planReadme(scenario, openTree(folders.repo), runner.machine.versions, target);
  if (clone === undefined || clone.hasSubmodules) return undefined;
  const { place } = clone;
  const message = `${place.file}:${place.line} clones without the submodules, so their folders are empty, as they would be for a reader.`;
  const help = 'If the setup needs them, add --recurse-submodules to that line.';
  return [{ code: 'readme-no-submodules', level: 'warning', message, help, place }];
}

function dependencyFiles(clone: string, directory: string): string[] {
  const tree = openTree(clone);
  const projects = findProjectFiles(tree, directory).map((project) => project.directory);
  return [...new Set(['.', directory, ...projects])].flatMap((folder) =>
    tree
      .list(folder)
      .filter(({ name }) => NAMES_DEPENDENCIES.test(name))
      .map(({ name }) => tree.readBytes(join(folder, name), 16_000_000)?.toString() ?? ''),
  );
}

/** Returns the file's path as steps see it. */
function writeMirrorConfig(mirrors: Mirror[], texts: string[], readOnly: string, readOnlyDir: string): string {
  const rewrites = mirrors.map(({ urls, folder }) => ({ urls, folder: join(readOnlyDir, relative(readOnly, folder)) }));
  writeFileSync(join(readOnly, 'mirrors', 'gitconfig'), rewriteConfig(rewrites, texts));
  return join(readOnlyDir, 'mirrors', 'gitconfig');
}
