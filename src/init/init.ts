import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { errnoOf, messageOf, UserError } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import { isInside, realPath } from '../files/paths.ts';
import { openTree, type Tree } from '../files/tree.ts';
import { resolveTarget } from '../repository/target.ts';
import { findScenarioFile } from '../scenario/load.ts';
import { draftScenarios } from './drafts.ts';
import { lastDenials, notListedIn, type Offer } from './offers.ts';
import { openWithoutPersonalFiles } from './personal-files.ts';
import { type Draft, scenarioText } from './scenario-file.ts';
import { findWorkflow, WORKFLOWS, workflowText } from './workflow-file.ts';

/** `written` is false where the file was there already. */
type File = { kind: 'scenario' | 'workflow'; path: string; written: boolean };

export interface Initiation {
  /** The repository's top folder, where the paths start. */
  root: string;
  files: File[];
  manager: string | null;
  steps: { action: string; command: string | null }[];
  /** The projects in the folders below. */
  subprojects: { directory: string; manager: string }[];
  /** The names of those that a new file has. */
  scenarios: string[];
  notices: Notice[];
  /** The run that `deniedHosts` come from. */
  runId: string | null;
  deniedHosts: Offer[];
}

const SCENARIO = '.github/firstrun.yml';

/** Writes a scenario and a workflow for the repository around `folder`, where it has none. Runs none of its code. */
export function initRepository(folder: string, stateDir: string, action: string): Initiation {
  const { url: root, subdirectory: directory } = resolveTarget('.', { project: folder, serverUrl: '' });
  const tree = openWithoutPersonalFiles(root);
  if (realPath(join(root, '.git')) === undefined)
    throw new UserError('usage', `${root} is a bare repository.`, 'Run `firstrun init` in a checkout of it.');
  const { drafts, notices } = draftScenarios(tree, directory);
  const projects = drafts.flatMap(({ plan }) => plan.projects);
  const { runId = null, offers = [] } = lastDenials(stateDir, (repo) => isInside(root, repo)) ?? {};

  const workflow = workflowText(action, defaultBranch(root), drafts.length > 1);
  const text = scenarioText(drafts, offers);
  const existing = findScenarioFile(root);
  const ensure = (kind: File['kind'], found: string | undefined, path: string, content: string): File =>
    found ? { kind, path: found, written: false } : { kind, path, written: create(root, path, content) };
  return {
    root,
    files: [
      ensure('scenario', existing && relative(root, existing), SCENARIO, text),
      ensure('workflow', findWorkflow(tree), `${WORKFLOWS}/firstrun.yml`, workflow),
    ],
    manager: projects[0]?.manager ?? null,
    steps: drafts.flatMap(({ plan }) => plan.steps).map(({ action: label, command }) => ({ action: label, command })),
    subprojects: projects
      .filter((one) => one.directory !== directory)
      .map((one) => ({ directory: one.directory, manager: one.manager })),
    scenarios: drafts.map(({ name }) => name),
    notices: projects.length > 0 ? [...notices, ...planNotices(drafts)] : readmeNotices(tree, directory),
    runId,
    deniedHosts: existing ? notListedIn(existing, offers) : offers,
  };
}

/** Scenarios may share services. What is said of those, the new file says too. */
function planNotices(drafts: Draft[]): Notice[] {
  const all = drafts.flatMap(({ plan }) => plan.notices).filter(({ code }) => code !== 'compose-not-docker');
  const once = new Map(all.map((notice) => [JSON.stringify(notice), notice]));
  return [...once.values()].map((one) => (one.code === 'services-detected' ? { ...one, help: undefined } : one));
}

function readmeNotices(tree: Tree, directory: string): Notice[] {
  if ([directory, '.'].some((folder) => tree.list(folder).some(({ name }) => /^(readme|contributing)/i.test(name))))
    return [];
  const message = 'There is no README to take commands from, either.';
  return [
    { code: 'no-project', level: 'warning', message, help: "Write the scenario's `steps`, or set its `directory`." },
  ];
}

function defaultBranch(root: string): string | undefined {
  const { stdout } = spawnSync('git', ['symbolic-ref', 'refs/remotes/origin/HEAD'], { cwd: root, encoding: 'utf8' });
  return /^refs\/remotes\/origin\/([\w./-]+)$/m.exec(stdout ?? '')?.[1];
}

/** False where something has that name. */
function create(root: string, path: string, text: string): boolean {
  const refuse = (cause: string): UserError =>
    new UserError(
      'storage',
      `Could not write ${path}: ${cause}`,
      'Make it a folder of the repository that you may write to.',
    );
  const folder = dirname(join(root, path));
  if (!isInside(root, realPath(folder) ?? realPath(dirname(folder)) ?? root))
    throw refuse(`${dirname(path)} leads out of the repository.`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errnoOf(error) === 'EEXIST' && openTree(root).kind(dirname(path)) === 'directory') return false;
    throw refuse(messageOf(error));
  }
}
