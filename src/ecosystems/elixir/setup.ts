import { toolSetup } from '../common/tool-setup.ts';
import type { Project } from '../project.ts';
import type { LockEntry } from './lockfile.ts';
import type { Dependency } from './mix-file.ts';
import { elixirToolchain } from './toolchain.ts';

/** `maybe`: only the dependencies themselves could tell, so the install goes on where the tool cannot be had. */
type Need = 'yes' | 'maybe' | 'no';

export interface MixProject extends Project {
  hex?: Need;
  rebar?: Need;
}

export function toolsFor(remote: Dependency[], locked: LockEntry[] | undefined): Pick<MixProject, 'hex' | 'rebar'> {
  const entries = locked ?? [];
  const names = new Set(entries.map(({ name }) => name));
  const hasUnlocked = remote.some(({ name }) => !names.has(name));
  const need = (isKnown: boolean, isPossible: boolean): Need => (isKnown ? 'yes' : isPossible ? 'maybe' : 'no');
  return {
    hex: need(
      [...entries, ...remote].some(({ source }) => source === 'hex'),
      hasUnlocked,
    ),
    rebar: need(
      entries.some((entry) => entry.source === 'hex' && usesRebar(entry.buildTools)),
      hasUnlocked || entries.some((entry) => entry.source === 'git' || entry.buildTools.length === 0),
    ),
  };
}

/** Mix would ask before it installs Hex or Rebar, and for Rebar only in the build, which has no network. */
export function managerSetup(project: MixProject, toolsDir: string): string {
  const fetches = (['hex', 'rebar'] as const).flatMap((tool) => {
    const need = project[tool] ?? 'no';
    const otherwise = need === 'yes' ? 'exit 1' : `echo 'Going on without ${tool}, which may not be needed.'`;
    return need === 'no' ? [] : `mix local.${tool} --force --if-missing || ${otherwise}`;
  });
  // Unlike --short-version, this needs an Erlang that works.
  const versionArgs = ['-e', "'IO.puts(System.version())'"];
  // That leaves the clone, so that no mix.exs is loaded.
  return toolSetup({ ...elixirToolchain, versionArgs }, project, toolsDir) + fetches.join('\n');
}

// Of several build tools, Mix takes its own.
function usesRebar(buildTools: string[]): boolean {
  return !buildTools.includes('mix') && buildTools.some((tool) => tool.startsWith('rebar'));
}
