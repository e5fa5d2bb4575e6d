import { textAt } from '../../files/values.ts';
import type { ReadmeRules, Task } from '../readme-rules.ts';
import { peekManifest, scriptEntries, shellCommand } from './manifest.ts';

const COMPOSER = /^(?:(?:php|symfony) )?(?:\.\/)?composer(?:\.phar)? (?:(?:run-script|run|exec) )?(.+)/s;
const INSTALLED_PROGRAM = /^(?:php )?(?:\.\/)?(?:vendor\/bin\/|bin\/(?=phpunit))(.+)/s;

export const readme: ReadmeRules = {
  words: {
    programs: String.raw`composer php symfony phpunit pest vendor/bin/[\w.-]*\w`,
    wholeCommands: String.raw`(?:(?:\./)?vendor/bin/)?(?:phpunit|pest)`,
    installers: String.raw`(?:php\s)?composer(?:\.phar)?`,
    interpreters: 'php',
    extensions: 'php',
    testRunners: 'phpunit simple-phpunit pest paratest behat phpspec codecept',
  },
  needsInstall: true,
  patterns: {
    test: /^php artisan test\b/,
    launch: /^php (?:artisan (?:serve|queue:(?:work|listen)|schedule:work|horizon(?!:)|\w+:start)|-S)\b/,
    core: /^(?:phpunit|pest|php artisan (?:test|serve))$/,
    installsManager: /^(?:curl|wget|php) .*(?:getcomposer\.org|composer-setup\.php)|^composer self-?update\b/,
    interactive: /^php (?:-a|artisan tinker)$/,
    addsDependency: /^(?:php )?composer(?:\.phar)? req(?:uire)? /,
    changesLockfile: /^composer update (?:-\S+ )*\w/,
    scaffolds:
      /^(?:(?:php )?composer(?:\.phar)? (?:create-project|init)|(?:laravel|symfony) new|php artisan (?:make:\S+|vendor:publish))(?: |$)/,
  },
  parseTask,
  readPackage(tree, directory) {
    const fields = peekManifest(tree, directory)?.fields;
    return { name: textAt(fields, 'name'), repository: textAt(fields, 'support', 'source') };
  },
};

function parseTask(line: string): Task | undefined {
  const installed = INSTALLED_PROGRAM.exec(line)?.[1];
  if (installed !== undefined) return { key: installed, manager: 'composer' };
  const args = COMPOSER.exec(line)?.[1];
  if (args === undefined) return undefined;
  // Many READMEs give a bare `composer update` as the install.
  const key = /^(?:install|i|update)(?: -\S+)*$/.test(args) ? 'install' : args.replace(' -- ', ' ');
  const readScript: Task['readScript'] = (tree, directory) =>
    scriptEntries(peekManifest(tree, directory), key)
      ?.flatMap((entry) => shellCommand(entry) ?? [])
      .join('\n');
  return { key, manager: 'composer', readScript };
}
