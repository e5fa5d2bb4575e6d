import { posix } from 'node:path';
import { ECOSYSTEMS } from '../ecosystems/all.ts';
import { listedTools, MISE_FILES, pinAt } from '../ecosystems/common/version-files.ts';
import { isToolName, type Pin, type Toolchain } from '../ecosystems/toolchain.ts';
import { messageOf } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import { checkCount } from '../files/limits.ts';
import { metered } from '../files/metered.ts';
import { ancestry } from '../files/paths.ts';
import { readToml } from '../files/toml.ts';
import type { Tree } from '../files/tree.ts';
import { semver } from '../process/libraries.ts';
import type { Scenario } from '../scenario/scenario.ts';

export const MAX_TOOLS = 100;
/** In the different ranges for one tool, each of which is compared with all the others. */
export const MAX_BOUNDS = 500;
const WORKFLOW = 'the environment';

/** A tool that a scenario needs. */
export interface Need {
  toolchain: Toolchain;
  /** A manager of the plan cannot work without it. */
  isEssential: boolean;
  /** No ecosystem knows it, so the runner's is not run to learn its version. */
  isForeign: boolean;
  /** The one that won, and then those that agree with it. Empty where any version will do. */
  pins: Pin[];
  overruled: Pin[];
  /** What stands in for a version that a source lacks. Default: the nearest of its series. */
  standIn?: 'none' | 'any';
}

const LISTINGS = ECOSYSTEMS.flatMap(({ toolchains = [] }) => toolchains);
const TOOLCHAINS = LISTINGS.filter((one) => LISTINGS.find(({ name }) => name === one.name) === one);

interface Use {
  managers: string[];
  /** Where steps run. Pins there count after those of the scenario's directory. */
  folders: string[];
  env: Record<string, string>;
}

/** The tools that the repository and the scenario pin, and those that the managers need. */
export function readNeeds(scenario: Scenario, given: Tree, use: Use): { needs: Need[]; notices: Notice[] } {
  const { directory } = scenario;
  const { managers, env } = use;
  const tree = metered(given);
  // The folders above have had their say through the scenario's own.
  const folders = [directory, ...new Set(use.folders.filter((folder) => !ancestry(directory).includes(folder)))];
  const inFolders = <Item>(read: (folder: string) => Item[]): Item[] => [
    ...new Map(folders.flatMap(read).map((item) => [JSON.stringify(item), item])).values(),
  ];
  const place = scenario.place ?? { file: 'the scenario' };
  const own = Object.entries(scenario.tools).map(([name, written]) => ({ name, written, place, key: `tools.${name}` }));
  const listed = [
    ...own,
    ...inFolders((folder) => listedTools(tree, folder)).map((one) => ({ ...one, key: undefined })),
  ];
  checkCount(listed.at(-1)?.place.file ?? '', listed.length, MAX_TOOLS, 'tools');

  const isNamed = ({ name, aliases = [] }: Toolchain, given: string): boolean => [name, ...aliases].includes(given);
  // A manager that is no toolchain is fetched from its own registry, at the version that detection reads.
  const others = listed.filter(
    ({ name }) => !managers.includes(name.replace(/^\w+:/, '')) && !TOOLCHAINS.some((one) => isNamed(one, name)),
  );
  const foreign = [...new Set(others.map(({ name }) => name).filter(isToolName))].map(foreignToolchain);
  const needs = [...TOOLCHAINS, ...foreign].flatMap((toolchain): Need[] => {
    const { pinnedBy = '' } = toolchain;
    const inUse = LISTINGS.filter(
      (one) =>
        one.name === toolchain.name &&
        one.neededBy.some((manager) => managers.includes(manager)) &&
        folders.some((folder) => one.isNeededIn?.(tree, folder) ?? true),
    );
    const isEssential = inUse.length > 0;
    const pins = [
      ...pinAt({ file: WORKFLOW }, isEssential ? env[pinnedBy] : undefined, toolchain.readPin, pinnedBy),
      ...listed.flatMap((one) =>
        isNamed(toolchain, one.name) ? pinAt(one.place, one.written, toolchain.readPin, one.key) : [],
      ),
      ...inFolders((folder) => toolchain.pins?.(tree, folder) ?? []),
      ...inFolders((folder) => inUse.flatMap((one) => one.projectPins?.(tree, folder) ?? [])),
    ];
    if (pins.length === 0 && !isEssential) return [];
    return [{ toolchain, isEssential, isForeign: foreign.includes(toolchain), ...settle(pins) }];
  });
  const unsupplied = others.filter(({ name }) => !isToolName(name));
  return {
    needs,
    notices: [...needs.flatMap(disagreement), ...unsupplied.map(notSupplied), ...unreadable(tree, directory)],
  };
}

/** Whether a version meets the pin that won, and all that agree with it. */
export function meets(version: string, pins: Pin[]): boolean {
  return pins.every(({ range }) => range !== undefined && semver.satisfies(semver.coerce(version) ?? '', range));
}

export function pinText({ key, place }: Pin): string {
  return key ? `${key} in ${place.file}` : place.file;
}

export function toolchainNamed(name: string): Toolchain {
  return TOOLCHAINS.find((one) => one.name === name) ?? foreignToolchain(name);
}

function foreignToolchain(name: string): Toolchain {
  const packages = { official: { id: name, hosts: ['*.sigstore.dev'] }, condaForge: { id: `conda:${name}` } };
  return { name, title: name, neededBy: [], program: name, ...packages };
}

function settle(all: Pin[]): Pick<Need, 'pins' | 'overruled'> {
  // A range that cannot be read, as an `engines` in prose, gives way to any that can.
  const readable = all.filter(({ range, written }) =>
    range === undefined
      ? /^[a-z][\w.-]*$/i.test(written) || /^[\d.]+t$/.test(written)
      : semver.validRange(range) !== null,
  );
  const [winner] = readable;
  if (winner?.range === undefined) return { pins: readable.slice(0, 1), overruled: [] };
  const ranged = readable.filter(({ range }) => range !== undefined);
  const ranges = new Map(ranged.map(({ range = '', place }) => [range, place]));
  let bounds = 0;
  for (const [range, { file }] of ranges) {
    bounds += range.split(/ |\|\|/).length;
    checkCount(file, bounds, MAX_BOUNDS, "bounds in one tool's version ranges", 'Use fewer or shorter ranges.');
  }
  const agreed = new Set<string>();
  for (const range of ranges.keys()) {
    if ([...agreed].every((other) => semver.intersects(other, range))) agreed.add(range);
  }
  const agrees = ({ range = '' }: Pin): boolean => agreed.has(range);
  return { pins: ranged.filter(agrees), overruled: ranged.filter((pin) => !agrees(pin)) };
}

function disagreement({ toolchain: { title }, pins: [winner], overruled }: Need): Notice[] {
  if (winner === undefined) return [];
  // Overruling the repository is what the scenario's key and a workflow's matrix are for.
  const isMeant = winner.key?.startsWith('tools.') || winner.place.file === WORKFLOW;
  return overruled.map((pin) => ({
    code: 'pins-disagree',
    level: isMeant ? 'info' : 'warning',
    message: `${pinText(pin)} asks for ${title} ${pin.written}, and ${pinText(winner)} for ${winner.written}, which wins.`,
    help: isMeant ? undefined : 'Make them agree.',
    place: pin.place,
  }));
}

function unreadable(tree: Tree, directory: string): Notice[] {
  const names = [...MISE_FILES, ...TOOLCHAINS.flatMap(({ pinFiles = [] }) => pinFiles)];
  const files = ancestry(directory).flatMap((folder) => names.map((name) => posix.join(folder, name)));
  return files.flatMap((file): Notice[] => {
    try {
      readToml(tree, file);
      return [];
    } catch (error) {
      const help = 'Its pins are not used until that is corrected.';
      return [{ code: 'pins-unreadable', level: 'warning', message: messageOf(error), help, place: { file } }];
    }
  });
}

function notSupplied({ name, place }: { name: string; place: Pin['place'] }): Notice {
  return {
    code: 'tool-not-supplied',
    level: 'warning',
    message: `${place.file} lists ${name}, which is not supplied: only tools with a plain name are.`,
    help: 'If a step needs it, put it on PATH before Firstrun starts.',
    place,
  };
}
