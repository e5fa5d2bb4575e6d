import { posix } from 'node:path';
import type { Notice } from '../../evidence/record.ts';
import { matchesGlob } from '../../files/glob.ts';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, textAt, valueAt } from '../../files/values.ts';
import { quote } from '../../text/shell-quote.ts';
import { unlockedNotice } from '../common/notices.ts';
import type { DetectedProject, Detection, DetectionRequest, FoundProject } from '../project.ts';
import {
  type JsonFile,
  peekManifest,
  readManifest,
  repositoriesOf,
  requiredPackages,
  scriptEntries,
} from './manifest.ts';

/** Packagist lists packages and serves none. Nearly all its archives are GitHub's: the first host redirects to the second. */
export const ARCHIVE_HOSTS = ['api.github.com', 'codeload.github.com'];

const ARCHIVE_NOTICE: Notice = {
  code: 'shared-archive-hosts',
  level: 'info',
  message: `Packagist's archives are on GitHub, so the group packagist also opens ${ARCHIVE_HOSTS.join(' and ')}: all of GitHub's API, and any repository's archive.`,
  help: 'Where a mirror serves the archives, list both under `network.deny`.',
};
const TOOLS_FOLDER = /(?:^|\/)(?:vendor-bin|tools)(?:\/|$)/;
const PHPUNIT_FILES = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];
/** By package. Pest and Codeception wrap PHPUnit, so they come before it. */
const TEST_RUNNERS = new Map([
  ['pestphp/pest', 'pest'],
  ['codeception/codeception', 'codecept run'],
  ['phpunit/phpunit', 'phpunit'],
  ['symfony/phpunit-bridge', 'simple-phpunit'],
  ['phpspec/phpspec', 'phpspec run'],
  ['nette/tester', 'tester tests'],
  ['behat/behat', 'behat'],
]);

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = findFile(tree, directory, ['composer.json']);
  return file === undefined ? undefined : { file, manager: 'composer' };
}

/** A composer.json that holds a project's linters, is a package of its monorepo, or only publishes its JavaScript. */
export function isPartOf(others: FoundProject[], tree: Tree, directory: string): boolean {
  const manifest = peekManifest(tree, directory);
  if (manifest === undefined) return false;
  const holdsTools = TOOLS_FOLDER.test(directory) && !valueAt(manifest.fields, 'autoload');
  if (holdsTools && others.some(({ manager }) => manager === 'composer')) return true;
  if (findFile(tree, directory, ['composer.lock'])) return false;
  const name = textAt(manifest.fields, 'name') ?? '';
  const hasOwnWork =
    requiredPackages(manifest).length > 0 || ['autoload', 'scripts'].some((key) => valueAt(manifest.fields, key));
  return others.some((other) => {
    if (other.manager !== 'composer') return !hasOwnWork && other.directory === directory;
    const fields = peekManifest(tree, other.directory)?.fields;
    const paths = repositoriesOf(fields).flatMap((one) =>
      textAt(one, 'type') === 'path' ? (textAt(one, 'url') ?? []) : [],
    );
    return (
      textAt(fields, 'replace', name) !== undefined ||
      paths.some((path) => matchesGlob(directory, posix.join(other.directory, path, '.')))
    );
  });
}

export function detect({ directory }: DetectionRequest, tree: Tree): Detection | undefined {
  const manifest = readManifest(tree, directory);
  if (manifest === undefined) return undefined;
  const has = (...names: string[]): boolean => findFile(tree, directory, names) !== undefined;
  const vendored = has('composer.phar') ? 'composer.phar' : undefined;
  const composer = vendored ? `php ${vendored}` : 'composer';
  const script = (...names: string[]): string | undefined => {
    const name = names.find((one) => scriptEntries(manifest, one)?.length);
    return name && `${composer} run-script ${name}`;
  };
  const found = {
    install: `${composer} install`,
    build: script('build'),
    test: script('test', 'tests', 'phpunit') ?? testCommand(manifest, tree, directory),
    // Laravel's `dev` script needs the packages of package.json too.
    launch: has('artisan')
      ? artisanServe(tree, directory)
      : (script('start', 'serve', 'dev') ?? (has('public/index.php') && 'php -S 127.0.0.1:8000 -t public')),
  };
  const commands = Object.entries(found).flatMap(([action, command]) =>
    command ? [[action, { command, directory }] as const] : [],
  );
  const wantsLock = requiredPackages(manifest).length > 0 && valueAt(manifest.fields, 'config', 'lock') !== false;
  const unlocked = unlockedNotice('composer.lock');
  // Libraries commonly have no lockfile, and need no advice to commit one.
  if (textAt(manifest.fields, 'name') && textAt(manifest.fields, 'type') !== 'project') delete unlocked.help;
  return {
    project: { manager: 'composer', root: directory, registryGroups: ['packagist'], vendored },
    commands: Object.fromEntries(commands),
    notices: [...(wantsLock && !has('composer.lock') ? [unlocked] : []), ARCHIVE_NOTICE],
  };
}

function testCommand(manifest: JsonFile, tree: Tree, directory: string): string | undefined {
  const has = (...names: string[]): boolean => findFile(tree, directory, names) !== undefined;
  const required = new Set(requiredPackages(manifest).map(([name]) => name));
  // Collision is what gives Artisan its `test`.
  if (has('artisan') && required.has('nunomaduro/collision') && has(...PHPUNIT_FILES)) return 'php artisan test';
  // PHPUnit often comes through another package, such as a framework's test bench.
  const program =
    [...TEST_RUNNERS].find(([name]) => required.has(name))?.[1] ?? (has(...PHPUNIT_FILES) ? 'phpunit' : undefined);
  if (program === undefined) return undefined;
  const isPhpunit = program.endsWith('phpunit');
  const needsFolder = isPhpunit && !has(...PHPUNIT_FILES);
  const folder = ['tests', 'test', 'Tests'].find((name) => tree.kind(posix.join(directory, name)) === 'directory');
  if (needsFolder && folder === undefined) return undefined;
  const config = new Map(entriesAt(manifest.fields, 'config'));
  const bin = textAt(config.get('bin-dir')) ?? `${textAt(config.get('vendor-dir')) ?? 'vendor'}/bin`;
  const call = isPhpunit && has('bin/phpunit') ? 'php bin/phpunit' : `${quote(posix.join(bin, '.'))}/${program}`;
  if (!needsFolder) return call;
  const settings = findFile(tree, posix.join(directory, folder ?? ''), PHPUNIT_FILES);
  return `${call} ${settings ? `-c ${folder}/${posix.basename(settings)}` : folder}`;
}

// A new Laravel app keeps its sessions in SQLite, and answers with an error until that file has its tables.
function artisanServe(tree: Tree, directory: string): string {
  const template = tree.read(posix.join(directory, '.env.example'), MAX_SETTINGS_BYTES) ?? '';
  return `${/^DB_CONNECTION=sqlite\b/m.test(template) ? 'php artisan migrate --force && ' : ''}php artisan serve`;
}
