import { posix } from 'node:path';
import { checkCount } from '../../files/limits.ts';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';

/** A line of Ruby code. It is matched as text and never evaluated, so what is computed is not seen. */
export interface Statement {
  text: string;
  file: string;
  line: number;
}

export const MAX_LINES = 50_000;
const LONGEST_LINE = 1000;
const DEPENDENCY = /^(?:gem|\w+\.add_(?:\w+_)?dependency)[ (]+(?:["']|%q<)([\w.-]+)/;

export function findGemfile(tree: Tree, directory: string): string | undefined {
  return findFile(tree, directory, ['gems.rb', 'Gemfile']);
}

export function gemspecsIn(tree: Tree, directory: string): string[] {
  return tree.list(directory).flatMap(({ name }) => (name.endsWith('.gemspec') ? posix.join(directory, name) : []));
}

/** The repository's own gems. A gemspec is named after its gem. */
export function ownGems(tree: Tree, directory: string): string[] {
  return gemspecsIn(tree, directory).map((file) => posix.basename(file, '.gemspec'));
}

/** Without comments and indentation. */
export function readStatements(tree: Tree, file: string): Statement[] {
  const lines = (tree.read(file) ?? '').split('\n', MAX_LINES + 1);
  checkCount(file, lines.length, MAX_LINES, 'lines');
  return lines.flatMap((whole, index) => {
    const text = whole
      .slice(0, LONGEST_LINE)
      .replace(/(?:^|\s)#(?!\{).*/s, '')
      .trim()
      .replaceAll(/\s+/g, ' ');
    return text === '' ? [] : { text, file, line: index + 1 };
  });
}

/** The gems that a Gemfile, and the gemspecs beside it, name. */
export function declaredGems(tree: Tree, gemfile: string): (Statement & { name: string })[] {
  return [gemfile, ...gemspecsIn(tree, posix.dirname(gemfile))]
    .flatMap((file) => readStatements(tree, file))
    .flatMap((statement) => {
      const name = DEPENDENCY.exec(statement.text)?.[1];
      return name === undefined ? [] : { ...statement, name };
    });
}
