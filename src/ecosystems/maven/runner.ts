import { dirname, join, posix } from 'node:path';
import { MAX_SETTINGS_BYTES, unlessBroken } from '../../files/limits.ts';
import { namesIn, realPath } from '../../files/paths.ts';
import { elementsAt, escapeXml, parseXml, type XmlElement, xmlTextAt } from '../../files/xml.ts';
import { findProgram, trustedPath } from '../../process/programs.ts';
import { withoutCredentials } from '../../text/url-login.ts';
import { jvmRunner, jvmVariables } from '../common/jvm/runner.ts';
import { readSettingsFile } from '../common/runner-files.ts';
import { stageFile } from '../common/stage-file.ts';
import type { RunnerRules } from '../runner-rules.ts';

/** The runner's mirrors, a line each: the repositories that it stands in for, a space, and its address. */
const MIRRORS = 'FIRSTRUN_MAVEN_MIRRORS';
const HOLDS_CREDENTIALS =
  /<(?:server|proxy|password|passphrase)>|:\/\/[^/\s<]*@|<[\w.-]*(?:token|secret|passw)[\w.-]*>/i;

interface Mirror {
  of: string;
  url: string;
}

export const runner: RunnerRules = {
  ...jvmRunner,
  readSettings(env, home) {
    const mirrors = [
      ...(env.MAVEN_MIRROR_URL ? [{ of: '*', url: env.MAVEN_MIRROR_URL }] : []),
      ...[join(home, '.m2/settings.xml'), ...globalSettings(env).slice(0, 1)].flatMap((file) => mirrorsIn(file, env)),
    ];
    return {
      [MIRRORS]: mirrors.map(({ of, url }) => `${of} ${url}`).join('\n'),
      // The wrapper reads no settings.xml.
      MVNW_REPOURL: env.MVNW_REPOURL || centralOf(mirrors),
    };
  },
  readVersions: (env) => ({ ...jvmRunner.readVersions(env), mvn: readMavenVersion(env) }),
  registries: (settings) => [settings[MIRRORS], settings.MVNW_REPOURL],
  stageHome(home, env) {
    // The POMs of the Nexus staging plugin, which many libraries load, ask Sonatype's host first for files that Central has.
    const detour = { of: 'rso-public-grid', url: centralAddress(env) };
    stageFile(home, '.m2/settings.xml', settingsWith([...runnerMirrors(env), detour]));
  },
  replacedFiles: (env) =>
    globalSettings(env)
      .filter((file) => HOLDS_CREDENTIALS.test(withoutComments(readSettingsFile(file))))
      .map((file) => [file, settingsWith(mirrorsIn(file, env))]),
  stepVariables: (setting) => jvmVariables(setting, 'MAVEN_OPTS'),
  yieldToRepository(env, tree, root) {
    const own = tree.readBytes(posix.join(root, '.mvn/jvm.config'), MAX_SETTINGS_BYTES);
    return own?.includes('javax.net.ssl.trustStore') && env.MAVEN_OPTS ? { ...env, MAVEN_OPTS: '' } : env;
  },
  homeCaches: ['.m2/repository', '.m2/wrapper'],
  programs: ['mvn', 'java', 'javac'],
};

export function runnerMirrors(env: Record<string, string>): Mirror[] {
  return [...(env[MIRRORS] ?? '').matchAll(/^(\S+) (.+)$/gm)].map(([, of = '', url = '']) => ({ of, url }));
}

/** Maven Central, or the runner's mirror of it. */
export function centralAddress(env: Record<string, string>): string {
  return centralOf(runnerMirrors(env)) ?? 'https://repo.maven.apache.org/maven2';
}

/** The address of the mirror that stands in for Maven Central. As for Maven, one that names it comes first. */
function centralOf(mirrors: Mirror[]): string | undefined {
  const covers = ({ of }: Mirror): boolean =>
    !of.split(',').includes('!central') && of.split(',').some((one) => ['central', '*', 'external:*'].includes(one));
  return (mirrors.find(({ of }) => of === 'central') ?? mirrors.find(covers))?.url.replace(/\/$/, '');
}

/** By the name of its core's jar, which spares starting a JVM. Debian has that name beside the jar that it links to. */
function readMavenVersion(env: NodeJS.ProcessEnv): string | undefined {
  const mvn = realPath(findProgram('mvn', env) ?? '');
  if (mvn === undefined) return undefined;
  const lib = join(dirname(dirname(mvn)), 'lib');
  const core = namesIn(lib).find((name) => name.startsWith('maven-core-'));
  const jar = core && realPath(join(lib, core));
  const versions = (jar ? namesIn(dirname(jar)) : []).flatMap(
    (name) => /^maven3?-core-(\d+\.\d+\.\d+)[\w-]*\.jar$/.exec(name)?.[1] ?? [],
  );
  return versions.length === 1 ? versions[0] : undefined;
}

/** The settings.xml of each Maven on PATH, by its real path. */
function globalSettings(env: NodeJS.ProcessEnv): string[] {
  const programs = trustedPath(env).flatMap((bin) => realPath(join(bin, 'mvn')) ?? []);
  return [...new Set(programs.flatMap((mvn) => realPath(join(dirname(dirname(mvn)), 'conf/settings.xml')) ?? []))];
}

/** Its mirrors, and the repository that an active profile puts in the place of Central. */
function mirrorsIn(file: string, env: NodeJS.ProcessEnv): Mirror[] {
  const text = withoutComments(readSettingsFile(file));
  // Most runners have only the mirror by which Maven blocks plain HTTP, and are spared loading the parser.
  if (!/<url>(?!http:\/\/0\.0\.0\.0)/.test(text)) return [];
  const settings = unlessBroken(() => parseXml(file, text));
  const active = elementsAt(settings, 'activeProfiles', 'activeProfile').map(({ text: id }) => id);
  const isActive = (profile: XmlElement): boolean =>
    active.includes(xmlTextAt(profile, 'id') ?? '') || xmlTextAt(profile, 'activation', 'activeByDefault') === 'true';
  const listed = [
    ...elementsAt(settings, 'mirrors', 'mirror').filter((mirror) => xmlTextAt(mirror, 'blocked') !== 'true'),
    ...elementsAt(settings, 'profiles', 'profile')
      .filter(isActive)
      .flatMap((profile) => elementsAt(profile, 'repositories', 'repository'))
      .filter((repository) => xmlTextAt(repository, 'id') === 'central'),
  ];
  return listed.flatMap((element) => {
    // Only a variable that starts the address is filled in: one further on may well be a token.
    const written = xmlTextAt(element, 'url')?.replace(/^\$\{env\.(\w+)\}/, (_, name: string) => env[name] ?? '');
    const url = withoutCredentials(written ?? '');
    const of = xmlTextAt(element, 'mirrorOf')?.replaceAll(/\s/g, '') ?? 'central';
    return /^https?:\/\/[^\s$]+$/.test(url) ? { of, url } : [];
  });
}

function settingsWith(mirrors: Mirror[]): string {
  const entries = mirrors.map(
    ({ of, url }, index) =>
      `    <mirror><id>firstrun-${index}</id><mirrorOf>${escapeXml(of)}</mirrorOf><url>${escapeXml(url)}</url></mirror>\n`,
  );
  return `<settings>\n  <mirrors>\n${entries.join('')}  </mirrors>\n</settings>\n`;
}

function withoutComments(text: string): string {
  return text.replaceAll(/<!--.*?(?:-->|$)/gs, '');
}
