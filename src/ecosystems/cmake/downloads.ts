import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import type { LockedPackage } from '../common/inspection.ts';
import { type Configure, type Definitions, isOff, type Reached } from './configure.ts';

/** Something that a project's CMake code fetches. */
export interface Download extends LockedPackage {
  /** The command or tool that fetches it. */
  by: string;
  offBy?: string;
}

type Origin = Pick<Download, 'name' | 'version' | 'source' | 'url' | 'pinned'>;

export const MANIFESTS = { vcpkg: ['vcpkg.json'], Conan: ['conanfile.txt', 'conanfile.py'] };
const DECLARERS = new Map([
  ['fetchcontent_declare', 'FetchContent'],
  ['fetchcontent_populate', 'FetchContent'],
  ['externalproject_add', 'ExternalProject'],
  ...['add', 'find', 'declare'].map((verb): [string, string] => [`cpm${verb}package`, 'CPM']),
]);
const FORGES = [
  { short: 'gh', keyword: 'GITHUB_REPOSITORY', address: 'https://github.com' },
  { short: 'gl', keyword: 'GITLAB_REPOSITORY', address: 'https://gitlab.com' },
  { short: 'bb', keyword: 'BITBUCKET_REPOSITORY', address: 'https://bitbucket.org' },
];
const REMOTE = /^(?!file:)[a-z][a-z+]*:\/\/|^[\w.-]+@[\w.-]+:|^\$/;
const COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/i;

/** Every download that is declared, those of options that are off included. */
export function downloadsOf({ statements }: Configure): Download[] {
  return statements.flatMap((statement) => {
    const { file, line, offBy } = statement;
    const found = readDownload(statement);
    return found ? [{ ...found, file, line, offBy }] : [];
  });
}

/** Those that a configure with these definitions, or the build after it, may make. */
export function activeDownloads(tree: Tree, configure: Configure, definitions: Definitions): Download[] {
  const isDisconnected = !isOff(definitions.FETCHCONTENT_FULLY_DISCONNECTED);
  const own = downloadsOf(configure).filter(({ by, offBy }) => !offBy && !(isDisconnected && /^Fetch|^CPM/.test(by)));
  const file = posix.join(configure.folders[0] ?? '.', 'vcpkg.json');
  const toolchains = configure.statements.flatMap(({ name, args: [variable, value], offBy }) =>
    name === 'set' && variable === 'CMAKE_TOOLCHAIN_FILE' && !offBy ? value : [],
  );
  const usesVcpkg = [definitions.CMAKE_TOOLCHAIN_FILE, ...toolchains].some((path) => path?.endsWith('vcpkg.cmake'));
  if (usesVcpkg && tree.kind(file)) own.push({ ...fromRegistry(`the packages of ${file}`), by: 'vcpkg', file });
  if (definitions.CMAKE_PROJECT_TOP_LEVEL_INCLUDES?.includes('conan_provider'))
    own.push({ ...fromRegistry("Conan's packages"), by: 'Conan', file: configure.files[0] ?? file });
  return own;
}

/** For packages that a tool resolves in a registry of its own. */
export function fromRegistry(name: string, version = 'any'): Origin {
  return { name, version, source: 'other-registry', pinned: false };
}

function readDownload({ name, args }: Reached): (Origin & { by: string }) | undefined {
  const [first = '', second = ''] = args;
  const by = DECLARERS.get(name);
  if (by) {
    const origin = declaredOrigin(args);
    return origin && { ...origin, by };
  }
  if (name === 'file' && first === 'DOWNLOAD' && REMOTE.test(second))
    return { ...fromUrl(posix.basename(second), second, args), by: 'file(DOWNLOAD)' };
  if (name === 'hunter_add_package') return { ...fromRegistry(first), by: 'Hunter' };
  if (/^conan_cmake_(?:run|install)$/.test(name)) return { ...fromRegistry("Conan's packages"), by: 'Conan' };
  const fetches = /(?:^| )COMMAND (?:curl|wget|\S*git\S{0,20} clone) /i;
  if (name !== 'execute_process' || !fetches.test(args.join(' ').slice(0, 1000))) return undefined;
  const url = args.find((arg) => arg.includes('://')) ?? '';
  return { ...fromUrl(posix.basename(url) || 'a file', url, []), by: 'execute_process' };
}

function declaredOrigin(args: string[]): Origin | undefined {
  const after = (keyword: string): string | undefined =>
    args.includes(keyword) ? args[args.indexOf(keyword) + 1] : undefined;
  const [first = ''] = args;
  // CPM's short forms: `gh:owner/name@1.2`, `gh:owner/name#tag` and an address.
  const uri = after('URI') ?? (first.includes(':') ? first : '');
  const [location = '', fragment] = uri.split('#');
  const [, place = location, shortVersion] = /^(.*\/[^/@]*)@([^/@]*)$/.exec(location) ?? [];
  const [onForge] = FORGES.flatMap(({ short, keyword, address }) => {
    const path = place.startsWith(`${short}:`) ? place.slice(3) : after(keyword);
    return path ? `${address}/${path}` : [];
  });
  const git = after('GIT_REPOSITORY') ?? onForge ?? (place.endsWith('.git') ? place : undefined);
  const name = after('NAME') ?? (uri ? posix.basename(place, '.git') : first);
  if (git !== undefined) {
    const version = after('GIT_TAG') ?? fragment ?? after('VERSION') ?? shortVersion ?? 'HEAD';
    return /^[./]/.test(git) ? undefined : { name, version, source: 'git', url: git, pinned: COMMIT.test(version) };
  }
  const url = after('URL') ?? after('SVN_REPOSITORY') ?? after('HG_REPOSITORY') ?? place;
  if (REMOTE.test(url)) return fromUrl(name, url, fragment ? ['URL_HASH'] : args);
  // Arguments that a variable holds may name any source.
  const isHidden = after('DOWNLOAD_COMMAND') || (args.length === 2 && args[1]?.startsWith('$'));
  return isHidden ? fromUrl(name, '', []) : undefined;
}

function fromUrl(name: string, url: string, args: string[]): Origin {
  const pinned = args.some((arg) => /^(?:URL|EXPECTED)_(?:HASH|MD5)$/.test(arg));
  return {
    name,
    version: /\d{1,9}(?:\.\d{1,9})+/.exec(url.replace(/\/\/[^/]*/, ''))?.[0] ?? 'any',
    source: 'url',
    url,
    pinned,
  };
}
