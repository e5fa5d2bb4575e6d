import { posix } from 'node:path';
import { type Call, type CommandEffect, innerCall } from '../../shell/effect.ts';
import { asksForHelp, readOptions } from '../../shell/options.ts';
import type { CommandReader, CommandRules } from '../command-rules.ts';
import { alwaysServe } from '../common/server-options.ts';
import { OR_ALLOW, type ScriptPolicyRules } from '../script-policy-rules.ts';

const VALUED = '-j --jobs -r --retry --path --gemfile --with --without -P --trust-policy';
const INSTALLS = /^(?:install|i|update|add|remove|cache|package|pack|pristine|lock|plugin|)$/;
const LOADS = /\b(?:require_relative|require|load|eval_gemfile)[ (]{1,3}["']([\w./-]{1,200})["']/g;

export const commands: CommandRules = {
  open: () => ({ effectsOf }),
  programOf: (path) => (/(?:^|\/)bundler?(?:\d[\d.]*)?$/.test(path) ? 'bundler' : undefined),
  provided: /^bundler$/,
  servers: {
    ...alwaysServe('rackup puma unicorn shotgun rerun sidekiq'),
    rails: /^(?:server|s)$/,
    hanami: /^(?:server|dev)$/,
    jekyll: /^(?:serve|server|s)$/,
    middleman: /^(?:server|s|)$/,
    guard: /^(?:start|)$/,
    foreman: /^(?:start|s)$/,
  },
  interpreters: ['ruby'],
  importsOf: (file, text) =>
    /(?:\.rb|\.gemspec|Gemfile[\w.-]*)$/.test(file) || /^#!.{0,80}\bruby\b/.test(text)
      ? [...text.matchAll(LOADS)].map(([, path = '']) => [`${path}.rb`, path, `lib/${path}.rb`])
      : [],
  fetchesToRun: (command) => command.startsWith('gem exec '),
  installOptions: () => VALUED,
};

export const scriptPolicy: ScriptPolicyRules = {
  installs: [],
  apply: ({ listed, project }) =>
    listed && project.manager === 'bundler'
      ? {
          reason: "Bundler runs the Gemfile as code, and has no switch against the gems' native extensions",
          help: `Read the install's review first, with \`firstrun review\`, ${OR_ALLOW.replace(/^or/, 'and')}`,
        }
      : undefined,
};

function effectsOf(program: string, call: Call): ReturnType<CommandReader['effectsOf']> {
  const args = call.words.slice(1);
  if (program === 'bundler') return bundlerEffects(args, call);
  if (program === 'gem') {
    return /^(?:install|i|update|exec)$/.test(readOptions(args).operands[0] ?? '') ? [{ kind: 'install' }] : [];
  }
  if (program !== 'ruby') return undefined;
  const options = readOptions(args, '-I -r -C -e', 0);
  const [script = ''] = options.rest;
  const isProgram = options.has('-S') || /^(?:bundle|rails)$/.test(posix.basename(script));
  return isProgram ? [innerCall(options.rest, call, options.values('-C')[0])] : [];
}

function bundlerEffects(args: string[], call: Call): CommandEffect[] {
  // `bundle _2.5.6_ install` chooses a version.
  const { operands, rest } = readOptions(/^_[\d.]+_$/.test(args[0] ?? '') ? args.slice(1) : args, VALUED, 1);
  const [verb = ''] = operands;
  if (/^e(?:x|xe|xec)?$/.test(verb)) return [innerCall(rest, call)];
  return INSTALLS.test(verb) && !asksForHelp(args) ? [{ kind: 'install' }] : [];
}
