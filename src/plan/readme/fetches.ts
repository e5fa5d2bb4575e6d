import { posix } from 'node:path';
import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import type { Ecosystem } from '../../ecosystems/ecosystem.ts';
import type { Notice } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import { countBreaks } from './blocks.ts';
import { wording } from './command.ts';
import type { Instruction } from './repeats.ts';
import { firstAnswer } from './rules.ts';

/** Some managers download as they build, and only an install has network. So each such project gets one first. */
export function withFetches(instructions: Instruction[], file: string, tree: Tree, notices: Notice[]): Instruction[] {
  const fetched = new Set<string>();
  return instructions.flatMap((instruction) => {
    const { command, directory, action } = instruction;
    const added = ECOSYSTEMS.flatMap((ecosystem): Instruction[] => {
      const { fetchStep, patterns } = ecosystem.readme ?? {};
      if (fetchStep === undefined) return [];
      const isFetch = patterns?.fetches?.test(command.text);
      if (!isFetch && !fetchStep.before.test(wording(command))) return [];
      const project = nearestProject(ecosystem, tree, directory);
      const key = `${fetchStep.manager}\0${project?.directory ?? directory}`;
      const isNeeded = !fetched.has(key) && (fetchStep.inAnyProject || project?.manager === fetchStep.manager);
      fetched.add(key);
      if (!isNeeded || isFetch || action === 'install') return [];
      const text = typeof fetchStep.command === 'string' ? fetchStep.command : fetchStep.command(command.text);
      const message = `\`${text}\` is added before ${file}:${command.line}, which would fetch by itself: only an install has network.`;
      notices.push({ code: 'readme-fetch', level: 'info', message, place: { file, line: command.line } });
      return [
        { ...instruction, action: 'install', mayEnd: undefined, command: { ...command, text, words: text.split(' ') } },
      ];
    });
    return [...added, instruction];
  });
}

function nearestProject(
  ecosystem: Ecosystem,
  tree: Tree,
  directory: string,
): { directory: string; manager: string } | undefined {
  const manager = ecosystem.find(tree, directory)?.manager;
  if (manager !== undefined) return { directory, manager };
  return directory === '.' ? undefined : nearestProject(ecosystem, tree, posix.dirname(directory));
}

/** A README may say only in an aside, or further down, what a clone needs first: "From git, run autogen.sh". */
export function withGenerators(instructions: Instruction[], source: string, tree: Tree): Instruction[] {
  return instructions.flatMap((instruction, index) => {
    const { command, directory } = instruction;
    const generators = firstAnswer((rules) => rules.generators?.(command.text, directory, tree)) ?? [];
    const isDone = instructions.slice(0, index).some(({ action }) => action === 'build' || action === 'install');
    const generator = isDone ? undefined : generators.find(({ name }) => source.includes(name));
    if (generator === undefined) return instruction;
    const line = countBreaks(source.slice(0, source.indexOf(generator.name))) + 1;
    const added = { ...command, text: generator.command, words: generator.command.split(' '), line };
    return [{ ...instruction, command: added }, instruction];
  });
}
