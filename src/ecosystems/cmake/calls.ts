import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import { listAt, textAt } from '../../files/values.ts';
import { type Call, innerCall, moveTo } from '../../shell/effect.ts';
import { readOptions } from '../../shell/options.ts';
import type { CommandRules } from '../command-rules.ts';
import { type Definitions, LISTS, readConfigure } from './configure.ts';
import { activeDownloads } from './downloads.ts';
import { definitionsOf, readPresets } from './presets.ts';

export const MAX_CONFIGURES = 20;
const VALUED = '-S -B -D -U -G -T -A -C -P --preset --toolchain --install-prefix --log-level';
const OTHER_MODES =
  /^(?:--build|--install|--open|--find-package|--list-presets|--system-information|--help.*|-E|-N)(?:=|$)/;

/** A call that runs CMake code: a configure, or a script. */
export interface ConfigureCall {
  root: string;
  /** The file that it starts with, from `root`. */
  entry: string;
  definitions: Definitions;
}

export const commands: CommandRules = {
  open(tree) {
    const known = new Map<string, boolean>();
    const downloads = (call: Call): boolean => {
      const configure = readConfigureCall(tree, call);
      if (configure === undefined) return false;
      const { root, entry, definitions } = configure;
      return activeDownloads(tree, readConfigure(tree, root, definitions, entry), definitions).length > 0;
    };
    return {
      effectsOf(program, call) {
        if (program !== 'cmake') return undefined;
        const [mode, tool, ...rest] = call.words.slice(1);
        if (mode === '-E' && tool === 'chdir') return [innerCall(rest.slice(1), call, rest[0])];
        if (mode === '-E' && tool === 'env') return [innerCall(['env', ...rest], call)];
        if (!isConfigure(call)) return [];
        const key = JSON.stringify(call);
        // Each is a reading of the whole project. Those that are not read count as installs.
        if (!known.has(key)) known.set(key, known.size >= MAX_CONFIGURES || downloads(call));
        return known.get(key) ? [{ kind: 'install', isUnsure: true }] : [];
      },
    };
  },
};

export function isConfigure({ words: [path = '', ...args] }: Call): boolean {
  return posix.basename(path) === 'cmake' && !args.some((word) => OTHER_MODES.test(word));
}

/** Undefined where the repository lacks the file that the call would start with. */
export function readConfigureCall(tree: Tree, { words, directory }: Call): ConfigureCall | undefined {
  const args = words.slice(1).flatMap((word) => /^(-[SBDUGTACP])(.+)/s.exec(word)?.slice(1) ?? word);
  const options = readOptions(args, VALUED);
  const [script] = options.values('-P');
  const isWorkflow = options.has('--workflow');
  const source = script !== undefined || isWorkflow ? undefined : (options.values('-S')[0] ?? options.operands.at(-1));
  const root = moveTo(directory, source);
  const entry = script ?? LISTS;
  if (tree.kind(posix.join(root, entry)) !== 'file') return undefined;

  const name = options.values('--preset')[0] ?? (isWorkflow ? options.operands[0] : undefined);
  const presets = name === undefined ? undefined : readPresets(tree, root);
  const workflow = presets?.usable('workflow').find((one) => isWorkflow && one.name === name);
  const wanted = textAt(listAt(workflow?.layers[0], 'steps')[0], 'name') ?? name;
  const preset = presets?.usable('configure').find((one) => one.name === wanted);
  const given = [
    // Read at much the same moment.
    ...options.values('-C').map((file) => `CMAKE_PROJECT_INCLUDE_BEFORE=/${moveTo(directory, file)}`),

    ...options.values('-D'),
    ...options.values('--toolchain').map((file) => `CMAKE_TOOLCHAIN_FILE=${file}`),
  ];
  const pairs = given.map((text) => /^([^:=]*)(?::\w+)?=(.*)/s.exec(text)?.slice(1) ?? [text, '']);
  return {
    root,
    entry,
    definitions: { ...(preset && definitionsOf(preset)), ...(Object.fromEntries(pairs) as Definitions) },
  };
}
