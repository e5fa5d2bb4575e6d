import { posix } from 'node:path';
import { checkCount, MAX_NESTING, MAX_VALUE_LENGTH } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import { memoize } from '../../files/remember.ts';
import type { Tree } from '../../files/tree.ts';
import { elementsAt, peekXml, type XmlElement, xmlTextAt } from '../../files/xml.ts';

export const MAX_MODULES = 5000;
const MOST_REFERENCES = 20;

/** A POM of the repository. What it inherits from a parent in a registry is not known. */
export interface Pom {
  file: string;
  /** Undefined where it is no XML. Maven says so itself. */
  xml: XmlElement | undefined;
  /** Its parent, where that is in the repository. */
  parent: Pom | undefined;
}

/** The POMs that one call of Maven builds. */
export interface Reactor {
  root: string;
  /** The root's first. */
  poms: Pom[];
  /** With the modules that only a profile adds. */
  all: Pom[];
}

// Detection asks for each module's folder, and the pins and the review ask again.
const readerOf = memoize((tree: Tree) => {
  const xmlOf = memoize((file: string) => peekXml(tree, file));
  const pomOf = (file: string, depth = 0): Pom => {
    const xml = xmlOf(file);
    const [declared] = elementsAt(xml, 'parent');
    const path = elementsAt(declared, 'relativePath')[0]?.text ?? '..';
    const above = declared && path !== '' && depth < MAX_NESTING ? pomAt(file, path) : undefined;
    const isParent = above !== undefined && xmlTextAt(xmlOf(above), 'artifactId') === xmlTextAt(declared, 'artifactId');
    return { file, xml, parent: isParent && above !== file ? pomOf(above, depth + 1) : undefined };
  };
  const pomAt = (from: string, path: string): string | undefined => {
    const target = posix.join(posix.dirname(from), path.replaceAll('\\', '/'));
    return [target, posix.join(target, 'pom.xml')].find((file) => tree.kind(file) === 'file');
  };
  const walk = (top: string, sectionsOf: (xml: XmlElement) => XmlElement[]): Pom[] => {
    const files = new Set([top]);
    for (const file of files) {
      const xml = xmlOf(file);
      for (const section of xml ? sectionsOf(xml) : []) {
        const listed = [
          ...elementsAt(section, 'modules', 'module'),
          ...elementsAt(section, 'subprojects', 'subproject'),
        ];
        for (const { text } of listed) files.add(pomAt(file, text) ?? top);
      }
      checkCount(top, files.size, MAX_MODULES, 'modules');
    }
    return [...files].map((file) => pomOf(file));
  };
  return memoize((root: string): Reactor => {
    const top = posix.join(root, 'pom.xml');
    return { root, poms: walk(top, (xml) => [xml]), all: walk(top, withProfiles) };
  });
}, new WeakMap());

/** The outermost build that has the POM in `directory` among its modules. Undefined where there is no POM. */
export function reactorOf(tree: Tree, directory: string): Reactor | undefined {
  const file = posix.join(directory, 'pom.xml');
  if (tree.kind(file) !== 'file') return undefined;
  return ancestry(directory)
    .filter((folder) => tree.kind(posix.join(folder, 'pom.xml')) === 'file')
    .map(readerOf(tree))
    .findLast(({ all }) => all.some((pom) => pom.file === file));
}

/** A POM's own section, and each profile's. */
export function withProfiles(xml: XmlElement | undefined): XmlElement[] {
  return xml ? [xml, ...elementsAt(xml, 'profiles', 'profile')] : [];
}

/** A POM, and its parents in the repository. */
export function lineage(pom: Pom | undefined): Pom[] {
  return pom ? [pom, ...lineage(pom.parent)] : [];
}

/** The text at a path, with the properties that the repository's POMs define filled in. Others stay as written. */
export function valueAt(pom: Pom, element: XmlElement | undefined, ...names: string[]): string | undefined {
  let text = xmlTextAt(element, ...names);
  for (let round = 0; round < MOST_REFERENCES && text?.includes('${') && text.length < MAX_VALUE_LENGTH; round++) {
    text = text.replace(/\$\{([\w.-]+)\}/, (whole, name: string) => propertyOf(pom, name) ?? whole);
  }
  return text;
}

function propertyOf(pom: Pom, name: string): string | undefined {
  const own = /^project\.(groupId|artifactId|version)$/.exec(name)?.[1];
  if (own) return xmlTextAt(pom.xml, own) ?? xmlTextAt(pom.xml, 'parent', own);
  return lineage(pom)
    .map(({ xml }) => xmlTextAt(xml, 'properties', name))
    .find(Boolean);
}

/** The plugins that a section of a POM uses or configures, with that artifact's name. */
export function pluginsNamed(section: XmlElement | undefined, name: RegExp): XmlElement[] {
  return [
    ...elementsAt(section, 'build', 'plugins', 'plugin'),
    ...elementsAt(section, 'build', 'pluginManagement', 'plugins', 'plugin'),
  ].filter((plugin) => name.test(xmlTextAt(plugin, 'artifactId') ?? ''));
}

/** The dependencies of a POM on other modules of its build. */
export function dependenciesWithin(pom: Pom, artifacts: Set<string | undefined>): XmlElement[] {
  return withProfiles(pom.xml)
    .flatMap((section) => elementsAt(section, 'dependencies', 'dependency'))
    .filter((dependency) => artifacts.has(valueAt(pom, dependency, 'artifactId')));
}
