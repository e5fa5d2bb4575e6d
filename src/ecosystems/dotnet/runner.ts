import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { orUndefined } from '../../errors/errors.ts';
import { escapeXml, parseXml } from '../../files/xml.ts';
import { readSettingsFile } from '../common/runner-files.ts';
import type { RunnerRules } from '../runner-rules.ts';
import { applyConfig, isRemote } from './nuget-config.ts';

/** Holds the addresses of the sources that replace nuget.org on the runner, with spaces between them. */
export const NUGET_MIRRORS = 'FIRSTRUN_NUGET_MIRRORS';
export const USER_CONFIG = '.nuget/NuGet/NuGet.Config';

const SDK_PARTS =
  'dotnet dnx host sdk shared packs sdk-manifests metadata templates library-packs template-packs tool-packs'.split(
    ' ',
  );

export const runner: RunnerRules = {
  readSettings: (env, home) => ({
    [NUGET_MIRRORS]: env[NUGET_MIRRORS] || mirrorsIn(join(env.DOTNET_CLI_HOME || home, USER_CONFIG)),
  }),
  registries: (settings) => settings[NUGET_MIRRORS]?.split(' ') ?? [],
  stageHome,
  // ~/.dotnet has the user's certificates and their keys too.
  installationIn: (folder) =>
    ['dotnet', 'host'].every((name) => existsSync(join(folder, name))) ? SDK_PARTS : undefined,
  homeCaches: ['.nuget', '.dotnet', '.aspnet', '.local/share/NuGet', '.local/share/Microsoft', '.templateengine'],
  carried: /^DOTNET_(?:ROOT|SYSTEM_GLOBALIZATION_INVARIANT)$/,
  runnerOnly: /^DOTNET_ROOT$/,
  unattended: {
    DOTNET_NOLOGO: '1',
    DOTNET_CLI_TELEMETRY_OPTOUT: '1',
    TESTINGPLATFORM_TELEMETRY_OPTOUT: '1',
    DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
    // Or NuGet asks the host of each signature's authority.
    NUGET_CERT_REVOCATION_MODE: 'offline',
    // No build server outlives its step. MSBuild reads the last two as properties.
    MSBUILDDISABLENODEREUSE: '1',
    DOTNET_CLI_USE_MSBUILD_SERVER: '0',
    UseSharedCompilation: 'false',
    UseRazorBuildServer: 'false',
  },
};

// A feed beside nuget.org is no mirror, and a newcomer would not have it.
function mirrorsIn(file: string): string | undefined {
  const text = readSettingsFile(file);
  if (text === '') return undefined;
  const config = orUndefined(() => parseXml(file, text));
  const addresses = applyConfig([], config)
    .filter(isRemote)
    .map(({ value }) => value);
  return addresses.some((address) => /^https?:\/\/(?:api|www)\.nuget\.org\//i.test(address))
    ? undefined
    : addresses.join(' ');
}

/** NuGet takes sources only from a file. One that the scenario staged wins. */
function stageHome(home: string, env: Record<string, string>): void {
  const file = join(home, USER_CONFIG);
  if (env[NUGET_MIRRORS] === undefined || existsSync(file)) return;
  // The first takes nuget.org's key, by which a repository's source mapping knows it.
  const sources = env[NUGET_MIRRORS]
    .split(' ')
    .map(
      (url, at) =>
        `<add key="${at === 0 ? 'nuget.org' : `mirror-${at}`}" value="${escapeXml(url)}" allowInsecureConnections="true"/>`,
    );
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `<configuration><packageSources>${sources.join('')}</packageSources></configuration>\n`, {
    flag: 'wx',
  });
}
