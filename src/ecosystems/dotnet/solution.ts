import { posix } from 'node:path';
import { checkCount } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import { memoize } from '../../files/remember.ts';
import { filesBelow } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { elementsAt, peekXml } from '../../files/xml.ts';
import { PROJECT_NAME, perTree, type ProjectFile, readProjectFile, resolveFrom } from './project-file.ts';

/** What `dotnet` is pointed at for one folder. */
export interface Workspace {
  /** Where the install runs. */
  root: string;
  /** The files that the install is given: a solution, or projects. */
  restored: string[];
  /** Those that the build and the tests are given. They differ for a member. */
  built: string[];
  /** The projects of `restored`, with all that they refer to. */
  projects: ProjectFile[];
  /** The projects that `built` names. */
  own: ProjectFile[];
  /** The folder's other solutions. */
  passedOver: string[];
}

export const SOLUTION_NAME = /\.slnx?$/;
export const MAX_PROJECTS = 5000;

const projectsIn = perTree(readProjectFile);
const listedIn = perTree(readSolution);
const looseTestsIn = memoize(findLooseTests, new WeakMap());

export function filesNamed(tree: Tree, directory: string, pattern: RegExp): string[] {
  return tree
    .list(directory)
    .flatMap(({ name, kind }) => (kind === 'file' && pattern.test(name) ? posix.join(directory, name) : []));
}

export function readWorkspace(tree: Tree, directory: string): Workspace | undefined {
  const read = projectsIn(tree);
  const workspace = (root: string, restored: string[], built: string[], passedOver: string[] = []): Workspace => {
    const named = (files: string[]): string[] =>
      files.flatMap((file) => (SOLUTION_NAME.test(file) ? membersOf(tree, file) : file));
    const all = new Set(named(restored));
    for (const file of all) {
      checkCount(restored[0] ?? file, all.size, MAX_PROJECTS, 'projects');
      for (const next of read(file).references) if (tree.kind(next) === 'file') all.add(next);
    }
    return { root, restored, built, projects: [...all].map(read), own: named(built).map(read), passedOver };
  };

  const [solution, ...others] = solutionsIn(tree, directory);
  if (solution) return workspace(directory, [solution], [solution], others);
  const files = filesNamed(tree, directory, PROJECT_NAME);
  const [first] = files;
  if (first === undefined) return undefined;
  const owner = solutionOf(tree, first);
  if (owner) return workspace(posix.dirname(owner), [owner], files);

  // Without a solution, a test project goes with the first project that it refers to.
  const subject = files.every((file) => read(file).isTest) ? subjectOf(tree, first) : undefined;
  const root = subject === undefined ? directory : posix.dirname(subject);
  const roots = filesNamed(tree, root, PROJECT_NAME);
  const tests = looseTestsIn(tree).filter((file) => roots.includes(subjectOf(tree, file) ?? ''));
  const restored = [...new Set([...roots, ...tests, ...files])];
  return workspace(root, restored, root === directory ? restored : files);
}

/** Whether a folder's solution only names projects that one of the `outer` folders' solutions builds too. */
export function isWithin(tree: Tree, directory: string, outer: string[]): boolean {
  const [own] = solutionsIn(tree, directory);
  const built = new Set(
    outer.flatMap((folder) => solutionsIn(tree, folder).slice(0, 1)).flatMap((one) => membersOf(tree, one)),
  );
  return own !== undefined && membersOf(tree, own).every((file) => built.has(file));
}

/** What a project needs that the SDK on Linux lacks. */
export function lackOf({ frameworks, property }: ProjectFile): string | undefined {
  if (frameworks.some((one) => /-(?:android|ios|maccatalyst|macos|tvos)/.test(one))) return 'a workload';
  const isDesktop = ['UseWPF', 'UseWindowsForms', 'UseWinUI'].some((name) => /^true$/i.test(property(name) ?? ''));
  if (isDesktop && !property('EnableWindowsTargeting')) return 'Windows';
  return frameworks.length === 0 && property('TargetFrameworkVersion') ? '.NET Framework' : undefined;
}

/** The best first: one that Linux can build, and then the one with the most projects. */
function solutionsIn(tree: Tree, directory: string): string[] {
  const files = filesNamed(tree, directory, SOLUTION_NAME);
  const measured = files.map((file) => {
    const members = membersOf(tree, file);
    const isLacking = (member: string): unknown => !PROJECT_NAME.test(member) || lackOf(projectsIn(tree)(member));
    const isBuildable = files.length === 1 || (members.length > 0 && !listedIn(tree)(file).some(isLacking));
    return { file, size: members.length, isBuildable };
  });
  // One of C++ projects is none of .NET's. One that lists nothing may be broken, which `dotnet` will say.
  return measured
    .filter(({ file, size }) => size > 0 || listedIn(tree)(file).length === 0)
    .sort((a, b) => Number(b.isBuildable) - Number(a.isBuildable) || b.size - a.size || a.file.length - b.file.length)
    .map(({ file }) => file);
}

function membersOf(tree: Tree, solution: string): string[] {
  return listedIn(tree)(solution).filter((file) => PROJECT_NAME.test(file));
}

/** Its projects of every kind. */
function readSolution(tree: Tree, solution: string): string[] {
  const xml = solution.endsWith('x') ? peekXml(tree, solution) : undefined;
  const paths = xml
    ? [...elementsAt(xml, 'Project'), ...elementsAt(xml, 'Folder', 'Project')].map(({ attributes }) => attributes.Path)
    : [...(tree.read(solution) ?? '').matchAll(/^[ \t]*Project\("[^"\n]*"\) *= *"[^"\n]*", *"([^"\n]*)"/gm)].map(
        ([, path]) => path,
      );
  checkCount(solution, paths.length, MAX_PROJECTS, 'projects');
  return paths.flatMap((path = '') => (/\.\w+proj$/.test(path) ? resolveFrom(posix.dirname(solution), path) : []));
}

/** The nearest solution above a project that lists it. */
function solutionOf(tree: Tree, project: string): string | undefined {
  return ancestry(posix.dirname(project))
    .flatMap((folder) => solutionsIn(tree, folder))
    .find((solution) => membersOf(tree, solution).includes(project));
}

function subjectOf(tree: Tree, test: string): string | undefined {
  const read = projectsIn(tree);
  return read(test).references.find(
    (file) => tree.kind(file) === 'file' && !read(file).isTest && !solutionOf(tree, file),
  );
}

function findLooseTests(tree: Tree): string[] {
  const files = [...filesBelow(tree, '.')].filter((file) => PROJECT_NAME.test(file));
  return files.filter((file) => projectsIn(tree)(file).isTest && !solutionOf(tree, file));
}
