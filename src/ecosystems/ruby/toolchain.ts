import type { Tree } from '../../files/tree.ts';
import { semver } from '../../process/libraries.ts';
import { C_TOOLS } from '../common/native-code.ts';
import type { Tool } from '../common/tool-setup.ts';
import { pinAt, readSemver, versionFile } from '../common/version-files.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { findGemfile, gemspecsIn, readStatements } from './gemfile.ts';

const LITERALS = String.raw`\[?((?:["'][^"'#]+["'](?:, ?)?)+)`;
const IN_GEMFILE = new RegExp(`^ruby[ (]+${LITERALS}`);
const IN_GEMSPEC = new RegExp(String.raw`^\w+\.required_ruby_version ?= ?(?:Gem::Requirement\.new\()?${LITERALS}`);

export const rubyToolchain: Toolchain = {
  name: 'ruby',
  title: 'Ruby',
  neededBy: ['bundler'],
  program: 'ruby',
  // Gems build their native extensions with the system's compiler.
  brings: new RegExp(
    String.raw`^(?:(?:ruby|bundler?|gem|rake|irb|erb|rdoc|racc)[\d.]*|(?:\w+-linux-gnu-)?(?:${C_TOOLS}|pkg-config))$`,
  ),
  setUpWith: 'ruby/setup-ruby',
  pins: (tree, directory) => [
    ...versionFile(tree, directory, '.ruby-version', readVersion),
    ...manifestPins(tree, directory),
  ],
  readPin: readVersion,
  official: { id: 'core:ruby', hosts: ['*.sigstore.dev'], settings: { MISE_RUBY_COMPILE: 'false' } },
  condaForge: {
    id: 'conda:ruby',
    // It would look for conda-forge's own compiler, which is not installed, and put gems into its read-only folder.
    finish: String.raw`sed -i -E 's#"[^" ]*-conda[a-z0-9_]*-linux-gnu-#"#' prefix/lib/ruby/*/*/rbconfig.rb
      rm -f prefix/etc/gemrc`,
  },
};

/** Bundler comes with Ruby, but some systems have no `bundle` on PATH for it. */
export const bundlerTool: Tool = {
  ...rubyToolchain,
  versionArgs: ['-S', 'bundle', '--version'],
  prepare: String.raw`if ! command -v bundle > /dev/null; then
  mkdir -p "$tools/bin"
  printf '%s\n' '#!/usr/bin/env ruby' 'load Gem.activate_bin_path("bundler", "bundle")' > "$tools/bin/bundle"
  chmod +x "$tools/bin/bundle"
fi`,
};

/** As version managers name one: `3.3.6`, `ruby-3.3`, `2.7.2-p137`. Another engine, such as `jruby-9.4`, has no range. */
function readVersion(written: string): Pick<Pin, 'written' | 'range'> {
  return readSemver(written.replace(/^ruby-|-?p\d+$|@.*/g, ''));
}

function manifestPins(tree: Tree, directory: string): Pin[] {
  const gemfile = findGemfile(tree, directory);
  if (gemfile === undefined) return [];
  return [gemfile, ...gemspecsIn(tree, directory)].flatMap((file) => {
    const found = readStatements(tree, file).flatMap(({ text, line }) => {
      const literals = (file === gemfile ? IN_GEMFILE : IN_GEMSPEC).exec(text)?.[1];
      return pinAt({ file, line }, literals?.replaceAll(/["']|, ?$/g, ''), readRequirements);
    });
    // Several stand in the branches of a condition.
    return found.length === 1 ? found : [];
  });
}

/** RubyGems' requirements, such as `>= 3.1, < 4`. A bare version is exact. */
function readRequirements(written: string): Pick<Pin, 'written' | 'range'> {
  const clauses = written.split(',').map((clause) => {
    const [, operator = '', version = ''] = /^ ?(~>|[<>!]?=|[<>])? ?(\d+(?:\.\d+){0,2})/.exec(clause) ?? [];
    if (operator === '~>') return `${version.split('.').length > 2 ? '~' : '^'}${version}`;
    return operator === '!=' ? '*' : `${operator}${semver.coerce(version)?.version ?? clause}`;
  });
  return { written, range: semver.validRange(clauses.join(' ')) ?? undefined };
}
