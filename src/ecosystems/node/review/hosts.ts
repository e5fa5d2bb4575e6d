import { entriesAt, textsAt, valueAt } from '../../../files/values.ts';
import type { InspectionContext, InstallScript, LockedPackage, ScriptDownload } from '../../common/inspection.ts';
import { groupOf } from '../../host-groups.ts';
import type { Installation } from '../installation.ts';
import { overrideHolders } from './sources.ts';

interface Downloader {
  /** The first host that it asks. */
  host: string;
  /** The packages whose install script does, and the commands that do. */
  packages?: RegExp;
  commands?: RegExp;
  /** Variables that switch the download off, or lead it elsewhere. */
  settings?: RegExp;
}

const DOWNLOADERS: Downloader[] = [
  {
    host: 'download.cypress.io',
    packages: /^cypress$/,
    commands: /\bcypress install\b/,
    settings: /^CYPRESS_(?:INSTALL_BINARY|DOWNLOAD_MIRROR)$/,
  },
  {
    host: 'cdn.playwright.dev',
    packages: /^(?:playwright(?:-chromium|-firefox|-webkit)?|@playwright\/browser-\w+)$/,
    commands: /\bplaywright install\b/,
    settings: /^PLAYWRIGHT_(?:SKIP_BROWSER_DOWNLOAD|DOWNLOAD_HOST)$/,
  },
  { host: 'googlechromelabs.github.io', packages: /^chromedriver$/, settings: /^CHROMEDRIVER_/ },
  {
    host: 'storage.googleapis.com',
    packages: /^(?:puppeteer|chromedriver)$/,
    settings: /^(?:PUPPETEER|CHROMEDRIVER)_.*(?:DOWNLOAD|EXECUTABLE)/,
  },
  {
    host: 'binaries.prisma.sh',
    packages: /^(?:prisma|@prisma\/engines)$/,
    commands: /\bprisma generate\b/,
    settings: /^PRISMA_ENGINES_MIRROR$/,
  },
  { host: 'github.com', packages: /^electron$/, settings: /^ELECTRON_(?:SKIP_BINARY_DOWNLOAD|MIRROR)$/ },
  {
    host: 'github.com',
    packages: /^(?:node-sass|ffmpeg-static|geckodriver|@vscode\/ripgrep|phantomjs-prebuilt|supabase)$/,
    commands: /\b(?:prebuild-install|node-pre-gyp)\b/,
  },
  { host: 'nodejs.org', commands: /\bnode-gyp(?!-build)\b|--fallback-to-build/, settings: /^npm_config_nodedir$/i },
  { host: 'scarf.sh', packages: /^@scarf\/scarf$/ },
];
const SHORTHANDS: Record<string, string> = { gitlab: 'gitlab.com', bitbucket: 'bitbucket.org' };

export function expectedHosts(packages: LockedPackage[], scripts: InstallScript[]): string[] {
  const hosts = [
    ...packages.flatMap(({ source, url = '' }) =>
      source === 'registry' || source === 'local' ? [] : (hostOf(url, source === 'git') ?? []),
    ),
    ...scripts.flatMap(downloadersOf).map(({ host }) => host),
  ];
  const named = new Set(hosts.map((host) => groupOf(host) ?? host));
  named.delete('npm');
  return ['npm', ...[...named].sort()];
}

/** What the scripts that the manager will run are known to download. A fallback, such as a build, is left out. */
export function scriptDownloads(
  scripts: InstallScript[],
  installation: Installation,
  { env, runner, project }: InspectionContext,
): ScriptDownload[] {
  const variables = Object.keys({ ...runner.env, ...env });
  const built = builtByPnpm(installation, project.version ?? '');
  return scripts.flatMap((script) => {
    const [{ host, settings } = {}] = downloadersOf(script);
    const runs = script.directory !== undefined || (built?.includes(script.package) ?? true);
    return host && runs && !variables.some((name) => settings?.test(name)) ? { script, host } : [];
  });
}

function downloadersOf({ package: name, command, directory }: InstallScript): Downloader[] {
  return DOWNLOADERS.filter(
    ({ packages, commands }) => (directory === undefined && packages?.test(name)) || commands?.test(command ?? ''),
  );
}

/** From version 10, pnpm runs the scripts of listed dependencies only. Undefined: of all. */
function builtByPnpm(installation: Installation, version: string): string[] | undefined {
  const holders = overrideHolders(installation);
  const buildsAll = holders.some(
    (one) => valueAt(one, 'dangerouslyAllowAllBuilds') || valueAt(one, 'neverBuiltDependencies'),
  );
  if (installation.flavour !== 'pnpm' || /^\D*\d(?:\D|$)/.test(version) || buildsAll) return undefined;
  return holders.flatMap((one) => [
    ...textsAt(one, 'onlyBuiltDependencies'),
    ...entriesAt(one, 'allowBuilds').flatMap(([name, isAllowed]) => (isAllowed === true ? name : [])),
  ]);
}

function hostOf(url: string, isGit: boolean): string | undefined {
  const [, scheme, host, port] = /^(?:([a-z+]+):\/\/|git@)([\w.-]+)(?::(\d+)(?:\/|$))?/i.exec(url) ?? [];
  if (host !== undefined) return port && scheme?.includes('http') ? `${host}:${port}` : host;
  return isGit && !url.includes('file:') ? (SHORTHANDS[url.split(':')[0] ?? ''] ?? 'github.com') : undefined;
}
