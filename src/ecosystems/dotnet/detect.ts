import { posix } from 'node:path';
import type { Notice } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import { textAt } from '../../files/values.ts';
import { quote } from '../../text/shell-quote.ts';
import { unlockedNotice } from '../common/notices.ts';
import type { DetectedProject, Detection, DetectionRequest } from '../project.ts';
import { lockfileOf, readGlobalJson, toolManifest } from './json-files.ts';
import { majorOf, PROJECT_NAME, type ProjectFile } from './project-file.ts';
import { filesNamed, lackOf, readWorkspace, SOLUTION_NAME, type Workspace } from './solution.ts';

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const [file] = [...filesNamed(tree, directory, SOLUTION_NAME), ...filesNamed(tree, directory, PROJECT_NAME)];
  return file === undefined ? undefined : { file, manager: 'dotnet' };
}

export function detect({ directory }: DetectionRequest, tree: Tree): Detection | undefined {
  const workspace = readWorkspace(tree, directory);
  if (workspace === undefined) return undefined;
  const { root, restored, built, projects, own } = workspace;
  const isLocked = projects.some(({ file }) => lockfileOf(tree, file));
  const install = [
    ...(toolManifest(tree, root) ? ['dotnet tool restore'] : []),
    ...restored.map((file) => `dotnet restore ${argument(root, file)}${isLocked ? ' --locked-mode' : ''}`),
  ];
  const commands: Detection['commands'] = {
    install: { command: install.join(' && '), directory: root },
    build: { command: built.map((file) => `dotnet build ${argument(directory, file)}`).join(' && '), directory },
  };
  const tests = testCommand(tree, directory, workspace);
  if (tests) commands.test = { command: tests.command, directory };
  const [app, ...otherApps] = own.filter(isWebApp);
  if (app && otherApps.length === 0)
    commands.launch = { command: `dotnet run --project ${argument(directory, app.file)}`, directory };

  const notices = [...choiceNotice(workspace), ...own.flatMap(lackNotice).slice(0, 5), ...(tests?.notices ?? [])];
  if (!isLocked && projects.some(({ packages }) => packages.length > 0)) {
    const help = 'Set RestorePackagesWithLockFile, and commit the lockfiles.';
    notices.push({ ...unlockedNotice('packages.lock.json'), help });
  }
  return {
    project: {
      manager: 'dotnet',
      root,
      registryGroups: ['nuget'],
      downloadsWhileBuilding: true,
      buildRunsScripts: true,
    },
    commands,
    notices,
  };
}

function testCommand(
  tree: Tree,
  directory: string,
  { built, own }: Workspace,
): { command: string; notices: Notice[] } | undefined {
  const tests = own.filter(({ isTest }) => isTest);
  // With no test project, `dotnet test` passes without a word.
  if (tests.length === 0) return undefined;
  const usesPlatform =
    textAt(readGlobalJson(tree, directory)?.fields, 'test', 'runner') === 'Microsoft.Testing.Platform';
  const run = (file: string, framework?: string): string => {
    const option = usesPlatform ? (SOLUTION_NAME.test(file) ? '--solution ' : '--project ') : '';
    return `dotnet test ${option}${argument(directory, file)}${framework ? ` --framework ${quote(framework)}` : ''}`;
  };
  const foreign = tests.filter((test) => linuxFramework(test) !== undefined);
  const solution = built.find((file) => SOLUTION_NAME.test(file));
  const calls =
    solution && foreign.length === 0 ? [run(solution)] : tests.map((test) => run(test.file, linuxFramework(test)));
  const notices = foreign.map(
    (test): Notice => ({
      code: 'one-framework-tested',
      level: 'info',
      message: `${test.file} is tested on ${linuxFramework(test)} alone, since not all of its frameworks run on Linux.`,
      place: { file: test.file },
    }),
  );
  return { command: calls.join(' && '), notices };
}

/** The newest framework that runs on Linux, for a project that has others too. */
function linuxFramework({ frameworks }: ProjectFile): string | undefined {
  const runnable = frameworks.filter((one) => majorOf(one) !== undefined && !one.includes('-'));
  if (runnable.length === frameworks.length) return undefined;
  return runnable.toSorted((a, b) => Number(majorOf(b)) - Number(majorOf(a)))[0];
}

function isWebApp({ file, sdks, isTest, property }: ProjectFile): boolean {
  const isAside = isTest || /(?:^|\/)(?:samples?|examples?|tests?|benchmarks?)\//i.test(file);
  return !isAside && sdks.includes('Microsoft.NET.Sdk.Web') && property('OutputType') !== 'Library';
}

function argument(directory: string, file: string): string {
  // `dotnet` would take these for an option, or for a file of options.
  return quote(posix.relative(`/${directory}`, `/${file}`).replace(/^[-@]/, './$&'));
}

function choiceNotice({ built: [file = ''], passedOver }: Workspace): Notice[] {
  const message = `Only ${file} is built. Also found: ${passedOver.join(', ')}.`;
  const help = "To cover another, name it in the scenario's `steps`.";
  return passedOver.length > 0 ? [{ code: 'several-solutions', level: 'warning', message, help, place: { file } }] : [];
}

function lackNotice(project: ProjectFile): Notice[] {
  const lack = lackOf(project);
  const { file } = project;
  const message = `${file} needs ${lack}, so the .NET SDK alone may not build it on Linux.`;
  const help = "Name the projects to build in the scenario's `steps`.";
  return lack ? [{ code: 'needs-other-platform', level: 'warning', message, help, place: { file } }] : [];
}
