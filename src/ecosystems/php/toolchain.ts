import { textAt } from '../../files/values.ts';
import { semver } from '../../process/libraries.ts';
import type { Tool } from '../common/tool-setup.ts';
import { pinAt, versionFile } from '../common/version-files.ts';
import type { Project } from '../project.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { peekManifest, placeOf } from './manifest.ts';

// Its makers publish only source code.
export const phpToolchain: Toolchain = {
  name: 'php',
  title: 'PHP',
  neededBy: ['composer'],
  program: 'php',
  // Composer unpacks archives with one of these where it can.
  brings: /^(?:(?:php|phar)[\d.]*|unzip|7zz?)$/,
  setUpWith: 'shivammathur/setup-php',
  pins(tree, directory) {
    const manifest = peekManifest(tree, directory);
    const written = textAt(manifest?.fields, 'require', 'php');
    const required =
      manifest && written ? pinAt(placeOf(manifest, 'require', 'php'), written, readConstraint, 'require.php') : [];
    return [...versionFile(tree, directory, '.php-version'), ...required];
  },
  condaForge: { id: 'conda:php' },
};

// A distribution's Composer names its own PHP and libraries, and would check the packages against that one.
const ON_THE_STEPS_PHP = String.raw`composer=$(readlink -f "$(command -v composer)")
read -r first < "$composer"
if [[ $first =~ ^#!\ ?(/[^ ]*/php[0-9.]*)$ && ! ${'$'}{BASH_REMATCH[1]} -ef $(php -r 'echo PHP_BINARY;') ]]; then
  libraries=$("${'$'}{BASH_REMATCH[1]}" -r 'echo get_include_path();')
  mkdir -p "$tools/bin"
  printf '#!/usr/bin/env bash\nexec php -d include_path=%q %q "$@"\n' "$libraries" "$composer" > "$tools/bin/composer"
  chmod +x "$tools/bin/composer"
  hash -r
  composer -d / --version &> /dev/null ||
    stop "A Composer that runs on this PHP is not on PATH: $composer needs its own. Put the phar from getcomposer.org first on PATH."
fi`;

/** The repository's own copy is not asked for its version, as that would run its code. */
export function composerTool({ vendored }: Project): Tool | undefined {
  return vendored
    ? undefined
    : {
        program: 'composer',
        versionArgs: ['--version', '2>/dev/null'],
        setUpWith: phpToolchain.setUpWith,
        prepare: ON_THE_STEPS_PHP,
      };
}

/** Composer's constraints differ from semver's: `|` and `,` join, `~8.1` allows 8.2, and `8.1` is 8.1.0. */
function readConstraint(written: string): Pick<Pin, 'written' | 'range'> {
  const ranges = written.split(/\|\|?/).map((all) => {
    if (all.includes(' - ')) return all;
    const text = all.replaceAll(/@\w+|-dev\b|!= ?[\d.*]+/g, '').replaceAll(',', ' ');
    return text.replaceAll(/([<>=~^]{0,2}) ?v?(\d+(?:\.[\d*x]+){0,2})/g, (_, operator: string, version: string) => {
      if (operator === '~') return ` ${version.split('.').length > 2 ? '~' : '^'}${version}`;
      return ` ${operator.replace('==', '=')}${operator === '^' || /[*x]/.test(version) ? version : semver.coerce(version)?.version}`;
    });
  });
  return { written, range: semver.validRange(ranges.join('||')) ?? undefined };
}
