import { posix } from 'node:path';
import type { Tree } from '../../../files/tree.ts';
import { textsAt } from '../../../files/values.ts';
import { listCalls } from '../../../shell/calls.ts';
import { readOptions } from '../../../shell/options.ts';
import type { InstallStep } from '../../common/inspection.ts';
import { pyprojectIn } from '../layout.ts';
import { parseRequirement, readRequirements, type Requirements } from '../requirements.ts';

const VALUED =
  '-r --requirement -c --constraint -e --editable -i --index-url --extra-index-url -f --find-links -t --target --prefix --root --only-binary --no-binary --trusted-host --upgrade-strategy --progress-bar --cache-dir --timeout --retries -C --config-settings --python';
const SOURCES = [['--index-url', '-i'], ['--extra-index-url'], ['--find-links', '-f'], ['--no-binary']] as const;

/** What the step's own `pip install` calls ask for. Undefined where it has none. */
export function writtenRequirements(tree: Tree, step: InstallStep): Requirements | undefined {
  const { command, directory: start, place } = step;
  const file = place?.file ?? start;
  const all = listCalls(command ?? '', start).flatMap(({ words, directory }): Requirements | [] => {
    const at = words.findIndex((word, index) => /(^|\/)pip[\d.]*$/.test(word) && words[index + 1] === 'install');
    if (at < 0) return [];
    const options = readOptions(words.slice(at + 2), VALUED);
    const files = options
      .values('-r', '--requirement')
      .map((path) => (path.includes('://') ? path : posix.join(directory, path)));
    const found = readRequirements(tree, files, directory);
    const named = [
      ...options.operands.map((spec) => parseRequirement(spec, file, directory)),
      ...options.values('-e', '--editable').map((spec) => parseRequirement(spec, file, directory, true)),
    ];
    const extras = words.flatMap((word) => /^\.[\w./-]*\[(.*)\]$/.exec(word)?.[1]?.split(/[ ,]+/) ?? []);
    const theirs = named.flatMap(({ path }) => {
      if (path === undefined) return [];
      const { project } = pyprojectIn(tree, path) ?? {};
      const specs = [
        ...textsAt(project, 'dependencies'),
        ...extras.flatMap((name) => textsAt(project, 'optional-dependencies', name)),
      ];
      return specs.map((spec) => parseRequirement(spec, posix.join(path, 'pyproject.toml'), path));
    });
    const given = SOURCES.flatMap((names) =>
      options.values(...names).map((value) => ({ name: names[0], value, file, line: place?.line ?? 1 })),
    );
    const requirements = [...found.requirements, ...named, ...theirs];
    return { ...found, requirements, options: [...given, ...found.options] };
  });
  if (all.length === 0) return undefined;
  return {
    files: [...new Set(all.flatMap(({ files }) => files))],
    requirements: all.flatMap(({ requirements }) => requirements),
    options: all.flatMap(({ options }) => options),
    unread: all.flatMap(({ unread }) => unread),
  };
}
