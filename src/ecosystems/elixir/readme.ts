import { posix } from 'node:path';
import type { ReadmeRules } from '../readme-rules.ts';

export const readme: ReadmeRules = {
  words: { programs: 'mix iex elixir', interpreters: 'elixir', extensions: 'exs' },
  needsInstall: true,
  patterns: {
    install: /^mix (?:do )?(?:deps\.get|setup|assets\.setup)\b/,
    build: /^mix (?:(?:deps\.)?compile|escript\.build|release|assets\.(?:build|deploy))(?: |$)/,
    test: /^mix (?:test(?!\.watch)|coveralls|espec)\b/,
    launch: /^mix (?:phx\.server|run .*--no-halt)\b|^iex .*-S mix phx\.server\b/,
    core: /^mix (?:compile|test|phx\.server)$/,
    installsProject: /^mix (?:do )?(?:deps\.get|setup)\b/,
    release: /^mix hex\.publish\b/,
    watch: /^mix test\.(?:watch|interactive)\b/,
    installsToolchain: /^(?:kiex|kerl)\b|^(?:curl|wget) .*\belixir-lang\.org\/install\.sh/,
    interactive: /^iex\b(?!.* phx\.server\b)/,
    addsDependency: /^mix igniter\.(?:install|add)\b/,
    changesLockfile: /^mix deps\.(?:update|unlock)\b(?! --check-unused)/,
    dependsOn: /\{:(\w+), /,
    scaffolds: /^mix (?:[\w.]+\.)?new\b/,
  },
  readPackage(tree, directory) {
    const text = tree.readBytes(posix.join(directory, 'mix.exs'), 100_000)?.toString() ?? '';
    return { name: /\bapp: :(\w+)/.exec(text)?.[1] };
  },
};
