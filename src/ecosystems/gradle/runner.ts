import { join } from 'node:path';
import { namesIn } from '../../files/paths.ts';
import { jvmVariables } from '../common/jvm/runner.ts';
import { readSettingsFile } from '../common/runner-files.ts';
import { stageFile } from '../common/stage-file.ts';
import type { RunnerRules } from '../runner-rules.ts';
import { INIT_SCRIPT, MIRROR } from './init-script.ts';
import { TOOLCHAIN_HOME } from './toolchains.ts';

const REPLACES_CENTRAL = /repo1\.maven\.org|repo\.maven\.apache\.org|mavenCentral|MavenRepo/;
const PUBLIC = /^https?:\/\/[\w.-]*\b(?:maven\.org|apache\.org|gradle\.org|google\.com|bintray\.com)(?:\/|$)/;

export const runner: RunnerRules = {
  readSettings: (env, home) => ({
    [MIRROR]: env.MAVEN_MIRROR_URL || mirrorOfInitScripts(env.GRADLE_USER_HOME || join(home, '.gradle')),
  }),
  registries: (settings) => [settings[MIRROR]],
  stageHome: (home) => stageFile(home, '.gradle/init.d/firstrun.gradle', INIT_SCRIPT),
  stepVariables(setting) {
    // A daemon could not outlive its step, and would be killed while it writes.
    const options = ['-Dorg.gradle.daemon=false', '-Dorg.gradle.welcome=never'];
    // As a project property: Gradle does not take it from here as a system property.
    if (setting.variables[TOOLCHAIN_HOME])
      options.push(`-Dorg.gradle.project.org.gradle.java.installations.fromEnv=${TOOLCHAIN_HOME}`);
    return jvmVariables(setting, 'GRADLE_OPTS', options.join(' '));
  },
  homeCaches: ['daemon', 'jdks', 'native', 'notifications', 'workers', 'wrapper', '.tmp'].map(
    (name) => `.gradle/${name}`,
  ),
};

/** An init script is a program, and may hold a login, so none is copied. One that plainly replaces Central gives its address. */
function mirrorOfInitScripts(folder: string): string | undefined {
  const names = ['init.gradle', 'init.gradle.kts', ...namesIn(join(folder, 'init.d')).map((name) => `init.d/${name}`)];
  const addresses = names
    .filter((name) => /\.gradle(?:\.kts)?$/.test(name))
    .map((name) => readSettingsFile(join(folder, name)))
    .filter((text) => REPLACES_CENTRAL.test(text) && !/credentials|authentication/i.test(text))
    .flatMap((text) => text.match(/(?<=["'])https?:\/\/[^\s"'$]+(?=["'])/g) ?? [])
    .filter((url) => !PUBLIC.test(url));
  return new Set(addresses).size === 1 ? addresses[0] : undefined;
}
