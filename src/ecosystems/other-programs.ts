import type { Options } from '../shell/options.ts';

/**
 * The arguments with which a package manager installs, for those that have no module here. Firstrun cannot review
 * them, but they need `install` like any other. Options are left out before matching. Once a module claims a program,
 * its row serves only for copies at a path of the repository's own, which modules are not asked about.
 */
const INSTALL_ARGUMENTS: [programs: string, args: RegExp][] = [
  ['dotnet', /^(?:restore|tool (?:install|restore)|add (?:\S+ )?package|workload (?:install|restore))\b/],
  ['nuget', /^(?:install|restore)\b/],
  ['mix', /^(?:deps\.(?:get|update)|local\.(?:hex|rebar)|archive\.install)\b/],
  ['rebar3', /^get-deps\b/],
  ['deno', /^(?:install|i|add|cache)\b/],
  ['dart flutter', /^pub (?:get|add|upgrade|global activate)\b/],
  ['swift', /^package (?:resolve|update)\b/],
  ['pod', /^(?:install|update)\b/],
  ['conda mamba micromamba', /^(?:env )?(?:install|create|update)\b/],
  ['pixi cabal stack opam luarocks conan vcpkg nimble shards carton', /^install\b/],
  ['cpanm', /./],
];

const SERVERS = new Map(Object.entries({ hugo: /^(server|serve)$/ }));

export function isOtherServer(program: string, options: Options): boolean {
  if (!/^(docker|podman)(-compose)?$/.test(program))
    return SERVERS.get(program)?.test(options.operands[0] ?? '') ?? false;
  return options.operands.includes('up') && !options.has('--abort-on-container-exit', '--exit-code-from');
}

export function isOtherInstall(program: string, args: string[]): boolean {
  const pattern = INSTALL_ARGUMENTS.find(([programs]) => programs.split(' ').includes(program))?.[1];
  return pattern?.test(args.filter((word) => !word.startsWith('-')).join(' ')) ?? false;
}
