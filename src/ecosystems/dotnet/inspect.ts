import { posix } from 'node:path';
import { MAX_FILE_BYTES } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, isObject, textAt, valueAt } from '../../files/values.ts';
import { elementsAt, readXml } from '../../files/xml.ts';
import type { Gap } from '../../report/gaps.ts';
import type { AlwaysRun, Inspection, Inspector, InstallScript, LockedPackage } from '../common/inspection.ts';
import { hostLabel, withoutLogin } from '../common/origins.ts';
import { lockfileOf, peekJson, readGlobalJson, toolManifest } from './json-files.ts';
import { applyConfig, CONFIG_NAMES, isRemote, NUGET_ORG, type Source } from './nuget-config.ts';
import { type ProjectElement, type ProjectFile, splitList } from './project-file.ts';
import { NUGET_MIRRORS } from './runner.ts';
import { readWorkspace, SOLUTION_NAME } from './solution.ts';

type Origin = Pick<LockedPackage, 'source' | 'url'>;

const NOT_OPENED: Gap = {
  code: 'archives-not-opened',
  archives: 'NuGet packages',
  effect: 'A restore runs none of their code, but the build runs their targets, analyzers and source generators.',
};
const RESTORE_TARGET = /Restore|^Collect\w+(?:References|Downloads|Versions)$/i;

export const inspectDotnet: Inspector = async ({ tree, project: { root }, runner }) => {
  const workspace = readWorkspace(tree, root);
  if (workspace === undefined) throw new Error('there is no solution or project file');
  const { projects, restored } = workspace;
  // This throws, where a broken file would otherwise read as having no dependencies.
  for (const file of [...restored.filter((one) => one.endsWith('.slnx')), ...projects.flatMap(({ broken }) => broken)])
    readXml(tree, file);
  const present = projects.filter(({ file }) => tree.kind(file) === 'file');
  const folders = [root, ...present.map(({ file }) => posix.dirname(file))];
  const configFiles = [...new Set(folders.flatMap((folder) => configsFor(tree, folder)))];
  const sourcesAt = (folder: string): Source[] =>
    configsFor(tree, folder).reduce((sources, file) => applyConfig(sources, readXml(tree, file)), [NUGET_ORG]);
  const labelOf = ({ value }: Source): string | undefined =>
    hostLabel(value, 'nuget', runner.env[NUGET_MIRRORS]?.split(' ') ?? []);
  const feeds = [...new Set(folders)].flatMap(sourcesAt).filter(isRemote);
  // A lockfile does not say which source served a package.
  const otherFeeds = [
    ...new Set(feeds.filter((feed) => labelOf(feed) !== 'nuget').map(({ value }) => withoutLogin(value))),
  ];
  const origin: Origin =
    otherFeeds.length > 0 && !feeds.some((feed) => labelOf(feed) === 'nuget')
      ? { source: 'other-registry', url: otherFeeds[0] }
      : { source: 'registry' };

  const lockfiles = [...new Set(present.flatMap(({ file }) => lockfileOf(tree, file) ?? []))];
  const manifest = toolManifest(tree, root);
  const packages = distinct(
    [
      ...lockfiles.flatMap((file) => lockedIn(tree, file, origin)),
      ...(manifest ? toolsIn(tree, manifest, origin) : []),
    ],
    ({ name, version }) => `${name} ${version}`,
  );
  const global = readGlobalJson(tree, root);
  const code = present.map(codeOf);
  const imported = present.flatMap(({ elements }) => elements.map(({ file }) => file));
  return {
    manifests: [
      ...restored
        .filter((file) => SOLUTION_NAME.test(file))
        .map((file) => ({ file, summary: `a solution of ${projects.length} projects` })),
      ...present.map(({ file, frameworks, packages: own }) => ({
        file,
        summary: `${frameworks.join(', ') || 'framework not known'}, ${own.length} package references`,
      })),
    ],
    workspaces: folders.slice(1).filter((folder) => folder !== root),
    lockfile: lockfiles[0] === undefined ? undefined : { file: lockfiles[0], format: 'packages.lock.json' },
    configFiles,
    otherInputs: [...new Set([...imported, ...lockfiles, ...[manifest, global?.file].flatMap((file) => file ?? [])])],
    packages,
    scripts: distinct(
      code.flatMap(({ scripts }) => scripts),
      ({ file, line }) => `${file}:${line}`,
    ),
    alwaysRun: distinct([...code.flatMap(({ alwaysRun }) => alwaysRun), ...sdksIn(global)], ({ what }) => what),
    hosts: [...new Set(['nuget', ...feeds.flatMap((feed) => labelOf(feed) ?? [])])],
    gaps: [
      ...gapsOf(tree, projects, present),
      ...(packages.length > 0 || present.some((one) => one.packages.length > 0) ? [NOT_OPENED] : []),
    ],
  };
};

/** In the order in which NuGet applies them. */
function configsFor(tree: Tree, folder: string): string[] {
  return ancestry(folder)
    .reverse()
    .flatMap((one) => findFile(tree, one, CONFIG_NAMES) ?? []);
}

function lockedIn(tree: Tree, file: string, origin: Origin): LockedPackage[] {
  const frameworks = valueAt(peekJson(tree, file, MAX_FILE_BYTES), 'dependencies');
  if (!isObject(frameworks)) throw new Error(`${file} is no lockfile of NuGet's`);
  return Object.values(frameworks).flatMap((framework) =>
    entriesAt(framework).flatMap(([name, entry]) => {
      const version = textAt(entry, 'resolved');
      return version === undefined
        ? []
        : { name, version, ...origin, pinned: textAt(entry, 'contentHash') !== undefined, file };
    }),
  );
}

function toolsIn(tree: Tree, file: string, origin: Origin): LockedPackage[] {
  const tools = entriesAt(peekJson(tree, file), 'tools');
  return tools.map(([name, tool]) => ({
    name,
    version: textAt(tool, 'version') ?? '',
    ...origin,
    pinned: false,
    file,
  }));
}

/** The commands of the targets that hook into a restore, and the other code that MSBuild is told to run. */
function codeOf({ file: project, elements, sdks }: ProjectFile): Pick<Inspection, 'scripts' | 'alwaysRun'> {
  const targets = elements.filter(({ name }) => name === 'Target');
  const hooksOf = ({ attributes }: ProjectElement): string[] =>
    splitList(`${attributes.BeforeTargets};${attributes.AfterTargets}`);
  const initial = new Set(elements.flatMap(({ attributes }) => splitList(attributes.InitialTargets)));
  const atRestore = new Set(
    targets.filter(
      (one) =>
        initial.has(one.attributes.Name ?? '') ||
        one.attributes.Name === 'Restore' ||
        hooksOf(one).some((hook) => RESTORE_TARGET.test(hook)),
    ),
  );
  const byName = new Map(targets.map((target) => [target.attributes.Name, target]));
  for (const { attributes } of atRestore) {
    for (const needed of splitList(attributes.DependsOnTargets).flatMap((name) => byName.get(name) ?? []))
      atRestore.add(needed);
  }

  const scripts: InstallScript[] = [];
  const alwaysRun: AlwaysRun[] = sdks
    .filter((sdk) => sdk.includes('/'))
    .map((sdk) => ({ what: sdkText(sdk), file: project }));
  for (const target of targets) {
    const {
      file,
      attributes: { Name = 'unnamed' },
    } = target;
    for (const {
      attributes: { Command = '' },
      line,
    } of elementsAt(target, 'Exec')) {
      const script = {
        package: posix.parse(project).name,
        version: 'local',
        event: Name,
        command: Command,
        file,
        line,
      };
      if (atRestore.has(target)) scripts.push({ ...script, directory: posix.dirname(project) });
      else alwaysRun.push({ what: `\`${Command}\`, whenever the target ${Name} does`, file, line });
    }
  }
  for (const { name, attributes, text, file, line } of elements) {
    if (name === 'UsingTask')
      alwaysRun.push({ what: `the MSBuild task ${attributes.TaskName}, wherever a target calls it`, file, line });
    if (/^(?:Pre|Post)BuildEvent$/.test(name) && text)
      alwaysRun.push({ what: `\`${text}\`, in the build`, file, line });
  }
  return { scripts, alwaysRun };
}

function sdksIn(global: ReturnType<typeof readGlobalJson>): AlwaysRun[] {
  if (global === undefined) return [];
  return entriesAt(global.fields, 'msbuild-sdks').map(([name, version]) => ({
    what: sdkText(`${name}/${textAt(version)}`),
    file: global.file,
  }));
}

function sdkText(sdk: string): string {
  return `the MSBuild SDK ${sdk}, which is downloaded and was not opened`;
}

function gapsOf(tree: Tree, listed: ProjectFile[], present: ProjectFile[]): Gap[] {
  const gaps: Gap[] = listed
    .filter((one) => !present.includes(one))
    .map(({ file }) => ({ code: 'manifest-missing', file }));
  const unlocked = present.filter(({ file }) => !lockfileOf(tree, file));
  const names = [...new Set(unlocked.flatMap(({ packages }) => packages.map(({ attributes }) => attributes.Include)))];
  if (names.length > 0) {
    const effect = `what the restore chooses for ${names.slice(0, 5).join(', ')}${names.length > 5 ? ` and ${names.length - 5} more` : ''} is not listed`;
    gaps.push({ code: 'lockfile-missing', file: 'packages.lock.json', effect });
  }
  const others = present.flatMap(
    ({ file }) => findFile(tree, posix.dirname(file), ['paket.references', 'packages.config']) ?? [],
  );
  if (others.length > 0) gaps.push({ code: 'manifest-dynamic', declarers: `files such as ${others[0]}` });
  for (const { file, attributes } of present.flatMap(({ unreadImports }) => unreadImports)) {
    gaps.push({
      code: 'command-unreadable',
      caller: `The import of ${attributes.Project} in ${file}`,
      cause: 'only MSBuild can work out its path.',
    });
  }
  return gaps;
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
