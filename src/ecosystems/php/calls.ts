import { posix } from 'node:path';
import type { Place } from '../../errors/errors.ts';
import { memoize } from '../../files/remember.ts';
import type { Tree } from '../../files/tree.ts';
import { entriesAt, textsAt } from '../../files/values.ts';
import { type Call, type CommandEffect, innerCall, moveTo } from '../../shell/effect.ts';
import { asksForHelp, readOptions } from '../../shell/options.ts';
import type { CommandReader, CommandRules } from '../command-rules.ts';
import { type JsonFile, peekManifest, placeOf, scriptEntries, shellCommand } from './manifest.ts';

const MANIFEST = 'composer.json';
const VALUED = '-d --working-dir --timeout --prefer-install --ignore-platform-req --audit-format';
const INSTALLS = 'install update upgrade require remove rm uninstall reinstall create-project'.split(' ');
const ARTISAN_SERVES = /^(?:serve|pail|horizon|(?:octane|reverb):start|queue:(?:work|listen)|schedule:work)$/;
const INCLUDES = /\b(?:require|include)(?:_once)?[ (]{1,3}(?:__DIR__ ?\. ?)?["']\/?([\w./-]{1,200})["']/g;

export const commands: CommandRules = {
  open,
  programOf: (path) => (posix.basename(path) === 'composer.phar' ? 'composer' : undefined),
  provided: /^composer$/,
  interpreters: ['php'],
  importsOf: (_, text) =>
    /^(?:#!.*\n)?<\?php/.test(text) ? [...text.matchAll(INCLUDES)].map(([, path = '']) => [path]) : [],
  installOptions: () => VALUED,
};

export function scriptPlace(command: string, directory: string, tree: Tree): Place | undefined {
  const name = / run-script (\w+)$/.exec(command)?.[1];
  const manifest = peekManifest(tree, directory);
  return name && manifest ? placeOf(manifest, 'scripts', name) : undefined;
}

function open(tree: Tree): CommandReader {
  const manifestAt = memoize((directory: string) => peekManifest(tree, directory));
  return {
    effectsOf(program, call) {
      if (program === 'composer') return composerEffects(call, manifestAt);
      if (program === 'php') return phpEffects(call);
      return program === 'symfony' ? symfonyEffects(call) : undefined;
    },
    scriptsOf({ manifest: kind, name, directory }) {
      if (kind !== MANIFEST) return undefined;
      const manifest = manifestAt(directory);
      if (manifest === undefined) return [];
      // One script, since its entries share a name and a place.
      const command = scriptEntries(manifest, name)
        ?.flatMap((entry) => shellCommand(entry) ?? [])
        .join('\n');
      return command === undefined
        ? []
        : [{ name, command, directory, place: () => placeOf(manifest, 'scripts', name) }];
    },
  };
}

function composerEffects(call: Call, manifestAt: (directory: string) => JsonFile | undefined): CommandEffect[] {
  const args = call.words.slice(1);
  if (asksForHelp(args)) return [];
  const options = readOptions(args, VALUED);
  const directory = moveTo(call.directory, options.values('-d', '--working-dir')[0]);
  const [verb = '', ...operands] = options.operands.slice(options.operands[0] === 'global' ? 1 : 0);
  const manifest = manifestAt(directory);
  const run = (called: string, rest: string[]): CommandEffect => {
    const aliased = entriesAt(manifest?.fields, 'scripts-aliases').find(([, aliases]) =>
      textsAt(aliases).includes(called),
    );
    return {
      kind: 'script',
      manifest: MANIFEST,
      name: aliased?.[0] ?? called,
      args: [...rest, ...options.rest],
      directory,
    };
  };
  // Composer takes any start of a command's name, unless a script has just that name.
  const means = (name: string): boolean =>
    verb === name || (verb !== '' && name.startsWith(verb) && scriptEntries(manifest, verb) === undefined);

  if (INSTALLS.some(means)) return [{ kind: 'install' }];
  if (means('run-script')) return operands[0] === undefined ? [] : [run(operands[0], operands.slice(1))];
  if (means('exec')) return [innerCall([...operands, ...options.rest], { ...call, directory })];
  if (means('dump-autoload') || verb === 'dumpautoload') {
    const hooks = options.has('--no-scripts') ? [] : ['pre-autoload-dump', 'post-autoload-dump'];
    return hooks.filter((name) => scriptEntries(manifest, name)).map((name) => run(name, []));
  }
  const isScript = entriesAt(manifest?.fields, 'scripts-aliases').length > 0 || scriptEntries(manifest, verb);
  return isScript ? [run(verb, operands)] : [];
}

function phpEffects(call: Call): CommandEffect[] {
  const options = readOptions(call.words.slice(1), '-d -c -r -S -t', 0);
  const [script = '', ...args] = options.rest;
  const name = posix.basename(script);
  if (/^composer(?:\.phar)?$/.test(name)) return [innerCall(['composer', ...args], call)];
  const { operands, ...given } = readOptions(args);
  const serves =
    options.has('-S') ||
    (name === 'artisan' && ARTISAN_SERVES.test(operands[0] ?? '') && !given.has('--once', '--stop-when-empty')) ||
    (/^(?:spark|yii|console)$/.test(name) && /^(?:serve|server:run)$/.test(operands[0] ?? ''));
  return serves && !call.isFixture ? [{ kind: 'launch' }] : [];
}

function symfonyEffects(call: Call): CommandEffect[] {
  const [, verb = '', ...args] = call.words;
  if (/^(?:composer|php)$/.test(verb)) return [innerCall([verb, ...args], call)];
  return /^(?:serve|(?:local:)?server:start)$/.test(verb) ? [{ kind: 'launch' }] : [];
}
