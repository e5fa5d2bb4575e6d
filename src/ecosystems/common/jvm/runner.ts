import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { orUndefined } from '../../../errors/errors.ts';
import { realPath } from '../../../files/paths.ts';
import { findProgram } from '../../../process/programs.ts';
import type { RunnerRules, StepSetting } from '../../runner-rules.ts';
import { readSettingsFile } from '../runner-files.ts';
import { trustStore } from './trust-store.ts';

/** Holds the JVM's options for the sandbox, in scenarios that need Java. */
const OPTIONS = 'FIRSTRUN_JVM_OPTIONS';
const JDK_PARTS = ['bin', 'conf', 'include', 'jmods', 'jre', 'lib', 'release'];

/** What holds for every JVM, whichever build tool starts it. */
export const jvmRunner = {
  carried: /^JAVA_HOME$/,
  runnerOnly: /^JAVA_HOME$/,
  folders: ({ JAVA_HOME: home }) => (home && readVersion(home) ? JDK_PARTS.map((part) => join(home, part)) : []),
  readVersions: (env) => ({ javac: readVersion(jdkOf(env)) }),
  unconfined(env, proxy): Record<string, string> {
    if (env[OPTIONS] === undefined) return {};
    // The JVM reads none of HOME, TMPDIR and the proxy variables.
    const properties = {
      'user.home': env.HOME,
      'java.io.tmpdir': env.TMPDIR,
      'http.proxyHost': proxy.host,
      'http.proxyPort': proxy.port,
      'https.proxyHost': proxy.host,
      'https.proxyPort': proxy.port,
      'aether.connector.http.useSystemProperties': true,
      'aether.transport.apache.useSystemProperties': true,
    };
    const options = Object.entries(properties).map(([name, value]) => property(name, String(value)));
    return { JAVA_TOOL_OPTIONS: [env[OPTIONS], ...options, env.JAVA_TOOL_OPTIONS ?? ''].join(' ').trim() };
  },
} satisfies RunnerRules;

/**
 * Gives a build tool's JVM the runner's authorities, through that tool's `variable`. Other JVMs get them only where hosts
 * are intercepted: JAVA_TOOL_OPTIONS makes each print a line, which breaks scripts that read `java -version`.
 */
export async function jvmVariables(setting: StepSetting, variable: string, more = ''): Promise<Record<string, string>> {
  const { tools, variables, runnerEnv, intercepts } = setting;
  if (!tools.includes('java')) return {};
  const make = async (): Promise<string> => {
    const files = ['lib', 'jre/lib'].map((lib) => join(jdkOf(runnerEnv) ?? '/', lib, 'security/cacerts'));
    const cacerts = Buffer.concat(files.flatMap((file) => orUndefined(() => readFileSync(file)) ?? []));
    const path = setting.provide('authorities.jks', trustStore(await setting.authorities(), cacerts));
    return property('javax.net.ssl.trustStore', path);
  };
  const options = variables[OPTIONS] ?? (await make());
  // Starters split their variable at spaces, which only an unconfined step's path can have. That gets it anyway.
  const own = [/\s/.test(options) ? '' : options, more].join(' ').trim();
  // Some plugins find the JDK's tools only by it, and the verdict should not depend on whether the JDK was fetched.
  const home = variables.JAVA_HOME ?? (readVersion(jdkOf(runnerEnv)) && jdkOf(runnerEnv));
  return {
    ...(home && { JAVA_HOME: home }),
    [OPTIONS]: options,
    [variable]: own,
    ...(intercepts && { JAVA_TOOL_OPTIONS: options }),
  };
}

function property(name: string, value: string): string {
  return /\s/.test(value) ? `"-D${name}=${value}"` : `-D${name}=${value}`;
}

/** Build tools take JAVA_HOME before PATH. */
function jdkOf(env: NodeJS.ProcessEnv): string | undefined {
  const found = findProgram('javac', env);
  const compiler = found && realPath(found);
  return env.JAVA_HOME || (compiler && dirname(dirname(compiler)));
}

/** `8.0.392` for `1.8.0_392`. */
function readVersion(home: string | undefined): string | undefined {
  const release = home === undefined ? '' : readSettingsFile(join(home, 'release'));
  const [, major, minor = '0', patch = '0'] =
    /^JAVA_VERSION="(?:1\.)?(\d+)(?:\.(\d+))?(?:[._](\d+))?/m.exec(release) ?? [];
  return major && `${major}.${minor}.${patch}`;
}
