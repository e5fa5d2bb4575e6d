import type { Tree } from '../../files/tree.ts';
import { elementsAt, type XmlElement } from '../../files/xml.ts';
import { semver } from '../../process/libraries.ts';
import { levelPin, readLevel, sdkmanPin } from '../common/jvm/java-pins.ts';
import { hasWrapper } from '../common/jvm/project.ts';
import { java, WITH_OWN_JDK } from '../common/jvm/toolchain.ts';
import { pinAt } from '../common/version-files.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { MVN } from './calls.ts';
import { lineage, type Pom, pluginsNamed, reactorOf, valueAt } from './pom.ts';

// Spring Boot's parent reads the last one.
const LEVEL_PROPERTIES = ['maven.compiler.release', 'maven.compiler.target', 'maven.compiler.source', 'java.version'];

export const javaForMaven: Toolchain = {
  ...java,
  neededBy: ['maven'],
  projectPins(tree, directory) {
    const enforced = enforcedPins(tree, directory, 'requireJavaVersion', (version) =>
      version.replace(/^1\.(?=[5-9])/, ''),
    );
    const levels = (reactorOf(tree, directory)?.poms ?? []).flatMap(levelOf).sort((a, b) => b.level - a.level);
    const highest = levels.slice(0, 1).map(({ level, place, key }) => levelPin(level, place, key));
    return [...enforced, ...highest];
  },
};

export const mavenToolchain: Toolchain = {
  name: 'maven',
  title: 'Maven',
  neededBy: ['maven'],
  program: 'mvn',
  setUpWith: 'a step that installs Maven, or commit its wrapper',
  isNeededIn(tree, directory) {
    const root = reactorOf(tree, directory)?.root;
    return root !== undefined && !hasWrapper(MVN, tree, root);
  },
  projectPins: (tree, directory) => [
    ...sdkmanPin(tree, directory, 'maven'),
    ...enforcedPins(tree, directory, 'requireMavenVersion'),
  ],
  usual: () => '3',
  official: { id: 'aqua:apache/maven', hosts: ['archive.apache.org', 'dlcdn.apache.org', 'maven'] },
  condaForge: { id: 'conda:maven', finish: WITH_OWN_JDK },
};

/** Profiles are left out: most are switched on by the JDK that is there, and so ask for none. */
function levelOf(pom: Pom): { level: number; place: Pin['place']; key: string }[] {
  const settings = (name: string): { file: string; element: XmlElement }[] =>
    lineage(pom).flatMap(({ file, xml }) =>
      [
        ...pluginsNamed(xml, /^maven-compiler-plugin$/).flatMap((plugin) =>
          elementsAt(plugin, 'configuration', name.replace('maven.compiler.', '')),
        ),
        ...elementsAt(xml, 'properties', name),
      ].map((element) => ({ file, element })),
    );
  const [first] = LEVEL_PROPERTIES.flatMap(settings);
  const level = readLevel(valueAt(pom, first?.element));
  return first && level
    ? [{ level, place: { file: first.file, line: first.element.line }, key: first.element.name }]
    : [];
}

/** What a rule of the Enforcer plugin asks for in the root's POM. */
function enforcedPins(
  tree: Tree,
  directory: string,
  rule: string,
  normalize = (version: string): string => version,
): Pin[] {
  const [pom] = reactorOf(tree, directory)?.poms ?? [];
  if (pom === undefined) return [];
  return lineage(pom).flatMap(({ file, xml }) =>
    pluginsNamed(xml, /^maven-enforcer-plugin$/)
      .flatMap((plugin) => [plugin, ...elementsAt(plugin, 'executions', 'execution')])
      .flatMap((section) => elementsAt(section, 'configuration', 'rules', rule, 'version'))
      .flatMap((element) => {
        const read = (written: string): Pick<Pin, 'written' | 'range'> => ({
          written,
          range: readRange(written, normalize),
        });
        return pinAt({ file, line: element.line }, valueAt(pom, element), read, rule);
      }),
  );
}

/** Maven's `[3.6,4)` as `>=3.6 <4`. To the Enforcer, a bare version is the least one. */
function readRange(written: string, normalize: (version: string) => string): string | undefined {
  const bound = (sign: string, version: string): string =>
    version === '' ? '' : sign + (/^\d+(?:\.\d+){0,2}/.exec(normalize(version))?.[0] ?? '?');
  const text = written.replaceAll(/\s/g, '');
  const intervals = [...text.matchAll(/([[(])([^,\])]*)(?:,([^\])]*))?([\])])/g)].map(([, , low = '', high, close]) =>
    high === undefined ? bound('', low) : `${bound('>=', low)} ${bound(close === ']' ? '<=' : '<', high)}`,
  );
  return semver.validRange(intervals.join(' || ') || bound('>=', text)) ?? undefined;
}
