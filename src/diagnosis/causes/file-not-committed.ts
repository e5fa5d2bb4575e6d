import { posix } from 'node:path';
import type { Tree } from '../../files/tree.ts';
import { answerOf, type Git } from '../../resources/git/git-process.ts';
import { inRepository, pathWords } from '../paths.ts';
import type { Failed, Rule } from '../rule.ts';

const MISSES =
  /no such file|ENOENT|not found|(?:cannot|can't|could not|couldn't|unable to|failed to) (?:find|open|load|read|resolve|stat)|does not exist|No module named|No rule to make target/i;
const IS_HARMLESS = /\bwarn|skipp|ignoring|optional|using (?:the )?default|falling back/i;
const IS_ERROR = /Error\b|ENOENT|panic|fatal|Exception|Cannot find module/;
/** An install or a build makes these, so that they are in the checkout says nothing. */
const MADE =
  /(?:^|\/)(?:node_modules|vendor|\.?venv|__pycache__|dist|_?build|out|target|obj|\.next|\.git)(?:\/|$)|\.(?:o|a|so|pyc|class)$/;
const ENV_FILE = /(?:^|\/)\.env(?:\.[\w.]+)?$/;
const NEARBY_LINES = 4;
const MOST_PATHS = 20;

export const fileNotCommitted: Rule = async (failed) => {
  if (failed.checkout === undefined) return undefined;
  const { tree, git } = failed.checkout;
  for (const file of missedFiles(failed, tree).slice(0, MOST_PATHS)) {
    // Otherwise it is committed, and a step removed it or another commit was asked for.
    if (!(await answerOf(git('--literal-pathspecs', 'ls-files', '--others', '--', file)))) continue;
    const rule = await ignoreRule(git, file);
    const why = rule ? `${rule[1]} ignores it (${rule[2]})` : 'it was never committed';
    const summary = ENV_FILE.test(file)
      ? `Commit ${file}.example, without secrets, and allow env-save`
      : rule
        ? `Commit ${file} (git add --force) unless it holds secrets, or have the setup make it`
        : `Commit ${file}`;
    const evidence = `${file} is in your checkout and not in the clone: ${why}`;
    return { kind: 'repository', cause: 'file-not-committed', evidence, fixes: [{ summary, grants: false }] };
  }
  for (const file of missedImports(failed).slice(0, MOST_PATHS)) {
    const rule = await ignoreRule(git, file);
    if (!rule) continue;
    const evidence = `the code imports ${file}, which is not in the clone: ${rule[1]} ignores it (${rule[2]})`;
    const summary = `Narrow that rule and have the author commit ${file}, or have the setup make it`;
    return { kind: 'repository', cause: 'file-not-committed', evidence, fixes: [{ summary, grants: false }] };
  }
  return undefined;
};

/** The place of the rule that ignores a path, and its pattern. */
async function ignoreRule(git: Git, file: string): Promise<RegExpExecArray | null> {
  return /^(.+?:\d+):([^!].*)\t/.exec((await answerOf(git('check-ignore', '--verbose', '--', file))) ?? '');
}

/** What the code imports from its own source folder as `@/…` or `~/…`, and the clone lacks. */
function missedImports({ step, tree }: Failed): string[] {
  const folder = step?.directory ?? '.';
  const source = posix.join(folder, tree.kind(posix.join(folder, 'src')) ? 'src' : '.');
  return (step?.excerpt ?? [])
    .flatMap(
      (line) => (MISSES.test(line) && !IS_HARMLESS.test(line) && /['"][@~]\/(\w[\w/-]*)['"]/.exec(line)?.[1]) || [],
    )
    .map((path) => posix.join(source, path))
    .filter((path) => !MADE.test(path) && !tree.kind(path) && withEnding(tree, path).length === 0);
}

/** The files that the step says it lacks, which the checkout has and the clone has not. */
function missedFiles(failed: Failed, checkout: Tree): string[] {
  const { step, tree } = failed;
  const excerpt = step?.excerpt?.filter((line) => !line.startsWith('$ ')) ?? [];
  const files = excerpt.flatMap((line, index) => {
    if (!MISSES.test(line) || IS_HARMLESS.test(line) || (step?.tests && !IS_ERROR.test(line))) return [];
    // An import starts at the file that has it, which the message names or the lines around it do.
    const importers = excerpt
      .slice(Math.max(index - NEARBY_LINES, 0), index + NEARBY_LINES + 1)
      .flatMap(pathWords)
      .flatMap((word) => inRepository(failed, word))
      .filter((path) => tree.kind(path) === 'file');
    const folders = importers.map((path) => posix.dirname(path));
    const words = pathWords(line).filter(
      (word) => /[./]/.test(word) || new RegExp(`['"\`]${word.replaceAll('+', '\\+')}['"\`]`).test(line),
    );
    const dotted = /No module named '([\w.]+)'/.exec(line)?.[1]?.replaceAll('.', '/');
    return (dotted ? [dotted] : words).flatMap((word) => inRepository(failed, word, folders));
  });
  return [...new Set(files)]
    .filter((path) => tree.kind(path) === undefined)
    .flatMap((path) => (checkout.kind(path) ? [path] : withEnding(checkout, path)))
    .filter((path) => !MADE.test(path) && tree.kind(path) === undefined);
}

/** An import leaves out the ending of a file's name. */
function withEnding(checkout: Tree, path: string): string[] {
  const { dir, base } = posix.parse(path);
  return checkout
    .list(dir || '.')
    .filter(({ name }) => name.replace(/\.(?:[cm]?[jt]sx?|json|py|rb|rs|php|vue|svelte)$/, '') === base)
    .map(({ name }) => posix.join(dir, name));
}
