import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cliJson, scenarioRepo } from '../../support/cli.ts';
import { startIndexServer, zip } from '../../support/index-server.ts';
import { commit } from '../../support/repo.ts';
import { scratch } from '../../support/scratch.ts';
import { lockWith } from '../../support/toolchain-env.ts';
import { describeWith } from '../../support/tools.ts';

const SLOW_MS = 600_000;
const PASSWORD = 'feed-password-0123456789';

const project = (version) => `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><TargetFramework>net8.0</TargetFramework><RestorePackagesWithLockFile>true</RestorePackagesWithLockFile></PropertyGroup>
  <ItemGroup><PackageReference Include="greeting" Version="${version}" /></ItemGroup>
</Project>`;

function publish({ url, routes }, id, type, files) {
  const version = '1.0.0';
  const path = `/flat/${id}/${version}/${id}.${version}.nupkg`;
  const nuspec = `<package><metadata><id>${id}</id><version>${version}</version><authors>a</authors><description>d</description>
    <packageTypes><packageType name="${type}" /></packageTypes></metadata></package>`;
  const items = [{ catalogEntry: { id, version }, packageContent: url + path }];
  routes.set(path, zip({ ...files, [`${id}.nuspec`]: nuspec }));
  routes.set(`/flat/${id}/index.json`, JSON.stringify({ versions: [version] }));
  routes.set(`/about/${id}/index.json`, JSON.stringify({ items: [{ lower: version, upper: version, items }] }));
}

describeWith(['dotnet'], '.NET with a mirror of NuGet', () => {
  let feed;
  let HOME;
  let locked;
  beforeAll(async () => {
    feed = await startIndexServer();
    const resources = [
      { '@id': `${feed.url}/flat/`, '@type': 'PackageBaseAddress/3.0.0' },
      { '@id': `${feed.url}/about/`, '@type': 'RegistrationsBaseUrl/3.6.0' },
    ];
    feed.routes.set('/index.json', JSON.stringify({ version: '3.0.0', resources }));
    publish(feed, 'greeting', 'Dependency', {
      'build/greeting.targets':
        '<Project><Target Name="Greet" AfterTargets="Build"><Message Importance="high" Text="hello from the package" /></Target></Project>',
    });
    publish(feed, 'greeter', 'DotnetTool', {
      'tools/net8.0/any/greeter.dll': 'never run',
      'tools/net8.0/any/DotnetToolSettings.xml':
        '<DotNetCliTool Version="1"><Commands><Command Name="greet" EntryPoint="greeter.dll" Runner="dotnet" /></Commands></DotNetCliTool>',
    });
    HOME = scratch({
      '.nuget/NuGet/NuGet.Config': `<configuration>
        <packageSources><clear /><add key="corp" value="${feed.url}/index.json" allowInsecureConnections="true" /></packageSources>
        <packageSourceCredentials><corp><add key="Username" value="me" /><add key="ClearTextPassword" value="${PASSWORD}" /></corp></packageSourceCredentials>
      </configuration>`,
    });
    const repo = scenarioRepo({}, { 'App.csproj': project('1.0.0'), '.gitignore': 'bin\nobj\n' });
    await lockWith(['dotnet', 'restore'], repo, {
      HOME,
      DOTNET_CLI_TELEMETRY_OPTOUT: '1',
      DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: 'true',
      MSBUILDDISABLENODEREUSE: '1',
    });
    locked = { 'packages.lock.json': readFileSync(join(repo, 'packages.lock.json'), 'utf8') };
  }, SLOW_MS);
  afterAll(() => feed.close());

  test(
    "a locked package and a local tool come from the runner's source, whose login stays out",
    async () => {
      const steps = [
        { action: 'install' },
        { action: 'build' },
        { action: 'script', run: 'cat ~/.nuget/NuGet/NuGet.Config; env' },
      ];
      const cwd = scenarioRepo(
        { allow: ['install', 'build', 'script'], steps },
        {
          ...locked,
          'App.csproj': project('1.0.0'),
          '.config/dotnet-tools.json': {
            version: 1,
            isRoot: true,
            tools: { greeter: { version: '1.0.0', commands: ['greet'] } },
          },
        },
      );
      const { scenario, step, log } = await cliJson(['run'], { cwd, env: { HOME } });
      expect(scenario.verdict).toBe('passed');
      expect(step('install').command).toBe('dotnet tool restore && dotnet restore App.csproj --locked-mode');
      expect(log('install')).toContain("Tool 'greeter' (version '1.0.0') was restored");
      expect(log('build')).toContain('hello from the package');
      expect(log('script')).toContain(`${feed.url}/index.json`);
      expect(log('script')).not.toMatch(new RegExp(`${PASSWORD}|Credentials`));
      const reached = scenario.network.connections.map(({ step: id, group, decision }) => `${id} ${group} ${decision}`);
      expect(new Set(reached)).toEqual(new Set(['install nuget allowed']));
    },
    SLOW_MS,
  );

  test(
    'a lockfile that is out of date fails the install',
    async () => {
      const cwd = scenarioRepo({ allow: ['install'] }, { ...locked, 'App.csproj': project('0.9.0') });
      const { scenario, log } = await cliJson(['run'], { cwd, env: { HOME } });
      expect(scenario.verdict).toBe('failed');
      expect(log('install')).toContain('NU1004');
    },
    SLOW_MS,
  );

  test(
    'a failing test is counted',
    async () => {
      const cwd = scenarioRepo({ allow: ['test'] });
      cpSync('test/ecosystems/dotnet/examples/solution', cwd, { recursive: true });
      commit(cwd, { 'src/Words/Words.cs': 'public static class Words { public static string Hello() => "bye"; }' });
      const { scenario, step } = await cliJson(['run'], { cwd });
      expect(scenario.verdict).toBe('failed');
      expect(step('test').tests).toEqual({ passed: 0, failed: 1, skipped: 1 });
    },
    SLOW_MS,
  );
});
