import { posix } from 'node:path';
import type { ReadmeRules, Task } from '../readme-rules.ts';
import { ownGems } from './gemfile.ts';

const BUNDLE = /^(?:(?:\.\/)?bin\/)?bundler?(?: (.*))?$/s;
const BINSTUB = /^(?:ruby )?(?:\.\/)?bin\/((?:rails|rake|rspec|cucumber|jekyll)(?: .*)?)$/s;
const RUN = String.raw`^(?:bundle exec |(?:\./)?bin/)?`;

export const readme: ReadmeRules = {
  words: {
    programs: 'bundle bundler gem rake rails ruby rspec rubocop cucumber rackup puma foreman jekyll irb rbenv rvm',
    wholeCommands: 'bundle rake rspec bin/(?:setup|dev|rspec)',
    installers: 'gem bundle',
    interpreters: 'ruby',
    extensions: 'rb',
    testRunners: 'rspec cucumber',
  },
  needsInstall: true,
  patterns: {
    build: /^rake (?:compile|build)\b|^(?:rails|rake) assets:precompile\b/,
    // A Rakefile's default task runs the tests, by convention.
    test: /^rake$|^(?:rake|rails) (?:(?:db:)?test:prepare )?(?:test|spec|t)(?![\w-]|:prepare)|^ruby (?:-I ?\S+ )*(?:test|spec)\//,
    launch: /^(?:rails|jekyll) s(?:erver?)?\b|^(?:foreman|overmind) s|^(?:rackup|puma)\b/,
    core: /^(?:rake|rspec|(?:rake|rails) (?:test|spec)|rails s(?:erver)?|jekyll (?:serve|build))$/,
    release: /^rake release\b|^gem push\b|^(?:cap|kamal) /,
    watch: /^guard\b/,
    installsToolchain: /^(?:rbenv|rvm|chruby|ruby-install)\b|^gem update --system|^(?:curl|wget) .*\b(?:rvm\.io|rbenv)/,
    installsTool: /^gem (?:install|i) ([\w-]+)(?::\S+| -v \S+)?(?: --\S+)*$/,
    interactive: new RegExp(
      `${RUN}(?:irb|pry|rails (?:c|console|db|dbconsole|credentials:edit))(?: |$)|^(?:\\./)?bin/console$`,
    ),
    linksPackage: new RegExp(`${RUN}rake install(?::local)?$`),
    dependsOn: /^\s*gem ['"]([\w-]+)/,
    addsDependency: /^bundle add\b/,
    changesLockfile: /^bundle (?:update|lock)\b/,
    scaffolds: new RegExp(`${RUN}(?:rails (?:new|g|generate|plugin new)|jekyll new|bundle (?:gem|init))(?: |$)`),
  },
  // That of Rails 8 ends by starting the server.
  adapt(command, directory, tree) {
    const script = /^(?:\.\/)?bin\/setup$/.test(command) && tree.readBytes(posix.join(directory, 'bin/setup'), 100_000);
    return script && script.includes('--skip-server') ? `${command} --skip-server` : undefined;
  },
  parseTask,
  readPackage: (tree, directory) => ({ name: ownGems(tree, directory)[0] }),
};

function parseTask(line: string): Task | undefined {
  const match = BUNDLE.exec(line);
  const args = match?.[1] ?? '';
  if (match && /^(?:install\b|-(?!v|h|-version|-help)|$)/.test(args)) return { key: 'install', manager: 'bundler' };
  const inner = match && args.startsWith('exec ') ? args.slice('exec '.length) : undefined;
  const key = BINSTUB.exec(inner ?? line)?.[1] ?? inner;
  return key === undefined ? undefined : { key, manager: 'bundler' };
}
