import { readOptions } from '../../shell/options.ts';
import { plainWords } from '../../shell/plain-words.ts';
import { quote } from '../../text/shell-quote.ts';
import type { ReadmeRules } from '../readme-rules.ts';

export const readme: ReadmeRules = {
  words: { programs: 'dotnet nuget msbuild', installers: 'dotnet' },
  patterns: {
    install: /^dotnet (?:(?:tool |workload |paket )?restore|tool (?:install|update))\b|^nuget restore\b/,
    build: /^(?:dotnet (?:build|publish|pack|msbuild)|msbuild)(?: |$)/,
    test: /^dotnet (?:test|vstest)\b|^dotnet run .*(?:--project|-p)[ =]\S*[Tt]ests?(?:\.\w\wproj)?(?: |$)/,
    launch: /^dotnet (?:run\b(?!.*(?:--project|-p)[ =]\S*[Tt]ests?(?:\.\w\wproj)?(?: |$))|\S+\.dll\b)/,
    core: /^dotnet (?:build|test|run)(?: (?:-c|--configuration) \w+| --no-\w+| \S+\.slnx?)*$/,
    installsProject: /^dotnet (?:tool )?restore\b/,
    release: /^(?:dotnet )?nuget push\b/,
    watch: /^dotnet watch (?:\S+ )*(?:test|build)\b/,
    otherSystem: /^(?:Install-Package|Update-Database|Add-Migration|devenv)\b/,
    installsToolchain: /^(?:(?:curl|wget|bash|sh) .*|\.\/)dotnet-install\.sh/,
    interactive: /^dotnet (?:fsi$|dev-certs .*--trust)/,
    addsDependency: /^dotnet (?:add (?:\S+ )?package|package add|paket add)\b/,
    scaffolds: /^dotnet new(?! tool-manifest)\b/,
    compiles: /^dotnet (?:build|test)(?= -|$)/,
    fetches: /^dotnet restore\b/,
  },
  fetchStep: { manager: 'dotnet', command: restoreFor, before: /^dotnet (?:build|test|run|watch|publish|pack)\b/ },
};

// Where a command names its project, a bare restore may find none, or several.
function restoreFor(command: string): string {
  const [, verb, first, ...rest] = plainWords(command) ?? [];
  const named = readOptions([first ?? '', ...rest], '--project --solution').values('--project', '--solution')[0];
  const project = named ?? (verb === 'run' || verb === 'watch' || first?.startsWith('-') ? undefined : first);
  return project === undefined ? 'dotnet restore' : `dotnet restore ${quote(project)}`;
}
