import { posix } from 'node:path';
import { checkCount, MAX_VALUE_LENGTH } from '../../files/limits.ts';
import { memoize } from '../../files/remember.ts';
import type { Tree } from '../../files/tree.ts';
import { peekXml, type XmlElement } from '../../files/xml.ts';
import { nearestFile } from '../common/version-files.ts';

/** What can be told of an MSBuild project without running MSBuild. */
export interface ProjectFile {
  file: string;
  /** Its elements and those of the files that it imports, in MSBuild's order. */
  elements: ProjectElement[];
  /** The imports whose path only MSBuild could work out. */
  unreadImports: ProjectElement[];
  /** Those of its files that are there, but no XML. */
  broken: string[];
  /** The SDKs that it names, with `/version` where one is given. */
  sdks: string[];
  frameworks: string[];
  packages: ProjectElement[];
  /** The projects that it refers to. */
  references: string[];
  isTest: boolean;
  property: (name: string) => string | undefined;
}

export interface ProjectElement extends XmlElement {
  file: string;
  /** The name of the element that holds it. */
  parent: string;
  isConditional: boolean;
}

export const PROJECT_NAME = /\.(?:cs|fs|vb)proj$/;
export const MAX_IMPORTS = 200;
const TEST_PACKAGE = /^(?:Microsoft\.NET\.Test\.Sdk|MSTest|TUnit|xunit\.v3(?:\.mtp-\w+)?)(?:\s|$)/im;

const xmlOf = perTree(peekXml);

/** Reads each file once for a tree, since a solution's projects share most of theirs. */
export function perTree<Value>(read: (tree: Tree, file: string) => Value): (tree: Tree) => (file: string) => Value {
  return memoize((tree: Tree) => memoize((file: string) => read(tree, file)), new WeakMap());
}

export function readProjectFile(tree: Tree, file: string): ProjectFile {
  const folder = posix.dirname(file);
  const name = posix.parse(file).name;
  const properties = new Map([['msbuildprojectname', name]]);
  const elements: ProjectElement[] = [];
  const unreadImports: ProjectElement[] = [];
  const broken: string[] = [];
  const seen = new Set<string>();

  const expand = (text: string, from: string): string => {
    let length = text.length;
    return text.replace(/\$\((\w+)\)/g, (whole, key: string) => {
      const value = key === 'MSBuildThisFileDirectory' ? `/${posix.dirname(from)}/` : properties.get(key.toLowerCase());
      checkCount(from, (length += value?.length ?? 0), MAX_VALUE_LENGTH, 'characters in a property');
      return value ?? whole;
    });
  };
  const visit = (xml: XmlElement, from: string, parent: string, isBelowCondition: boolean): void => {
    const holds = holdsOnLinux(xml.attributes.Condition);
    if (holds === false) return;
    const isConditional = isBelowCondition || !holds || /^(?:Target|Choose)$/.test(xml.name);
    const element = { ...xml, file: from, parent, isConditional };
    elements.push(element);
    const key = xml.name.toLowerCase();
    // A value under a condition serves only where there is no other.
    if (parent === 'PropertyGroup' && !(isConditional && properties.has(key)))
      properties.set(key, expand(xml.text, from));
    if (xml.name === 'Import' && xml.attributes.Sdk === undefined) {
      const imported = importedFile(tree, from, expand(xml.attributes.Project ?? '', from));
      if (imported === null) unreadImports.push(element);
      else include(imported);
    }
    for (const child of xml.children) visit(child, from, xml.name, isConditional);
  };
  const include = (path: string | undefined): void => {
    if (path === undefined || seen.has(path)) return;
    checkCount(file, seen.add(path).size, MAX_IMPORTS, 'imports');
    const root = xmlOf(tree)(path);
    if (root) visit(root, path, '', false);
    else if (tree.kind(path) === 'file') broken.push(path);
  };
  const above = (shared: string): string | undefined => nearestFile(tree, folder, shared);
  for (const path of [
    above('Directory.Build.props'),
    above('Directory.Packages.props'),
    file,
    above('Directory.Build.targets'),
  ])
    include(path);

  const property = (key: string): string | undefined => properties.get(key.toLowerCase()) || undefined;
  const items = (kind: RegExp): ProjectElement[] =>
    elements.filter((one) => kind.test(one.name) && one.attributes.Include);
  const sdks = elements.flatMap(({ name: tag, attributes: { Sdk, Name, Version } }) =>
    splitList(tag === 'Sdk' ? Name : Sdk).map((sdk) => (Version ? `${sdk}/${Version}` : sdk)),
  );
  const packages = items(/^(?:Global)?PackageReference$/);
  const testMarks = [
    ...packages.filter(({ attributes }) => TEST_PACKAGE.test(attributes.Include ?? '')),
    ...elements.filter((one) => one.name === 'IsTestProject' && /^true$/i.test(one.text)),
  ];
  // In a shared file, the condition is nearly always about the project's name.
  const isMarked = testMarks.some((mark) => mark.file === file || !mark.isConditional || /test|spec/i.test(name));
  const isOptedOut = elements.some(
    (one) => one.file === file && one.name === 'IsTestProject' && /^false$/i.test(one.text),
  );
  const hasTestSdk =
    sdks.some((sdk) => sdk.startsWith('MSTest.Sdk')) ||
    TEST_PACKAGE.test(tree.read(posix.join(folder, 'paket.references')) ?? '');
  return {
    file,
    elements,
    unreadImports,
    broken,
    sdks,
    frameworks: splitList(property('TargetFramework') ?? property('TargetFrameworks')).filter(
      (one) => !one.includes('$'),
    ),
    packages,
    references: items(/^ProjectReference$/).flatMap(({ attributes, file: from }) =>
      splitList(expand(attributes.Include ?? '', from)).map((path) => resolveFrom(folder, path)),
    ),
    isTest: (isMarked || hasTestSdk) && !isOptedOut,
    property,
  };
}

/** The major version of .NET that a target framework names. Undefined for .NET Standard and .NET Framework. */
export function majorOf(framework: string): number | undefined {
  const major = /^net(?:coreapp)?(\d+)\.\d/.exec(framework)?.[1];
  return major === undefined || /^net[1-4]\./.test(framework) ? undefined : Number(major);
}

/** A path as MSBuild's files write it, from the repository's root. A leading slash stands for that root. */
export function resolveFrom(folder: string, path: string): string {
  const slashed = path.replaceAll('\\', '/');
  return posix.join(slashed.startsWith('/') ? '.' : folder, slashed);
}

export function splitList(list = ''): string[] {
  return list.split(';').flatMap((item) => item.trim() || []);
}

/** Undefined for any condition but a plain question for Windows. */
function holdsOnLinux(condition = ''): boolean | undefined {
  const text = condition.replace(/[\s'`]/g, '').toLowerCase();
  if (text === '') return true;
  const asked = /^(?:\$\(os\)(==|!=)windows_nt|(!?)\$\(\[msbuild\]::isosplatform\(windows\)\))$/.exec(text);
  return asked ? (asked[1] ?? asked[2])?.startsWith('!') : undefined;
}

/** Undefined where the file is not the repository's, and null where its path is not known. */
function importedFile(tree: Tree, from: string, path: string): string | undefined | null {
  const folder = posix.dirname(from);
  if (/^\$\(MSBuild(?:Tools|Extensions|Bin|SDKs)Path/.test(path)) return undefined;
  if (!path.includes('OfFileAbove(')) return /[$*]/.test(path) ? null : resolveFrom(folder, path);
  const name = /[\w.]{1,100}\.(?:props|targets)/.exec(path)?.[0];
  if (name === undefined) return null;
  return nearestFile(tree, name === posix.basename(from) ? posix.dirname(folder) : folder, name);
}
