import { textAt } from '../../files/values.ts';
import type { ReadmeRules, Task } from '../readme-rules.ts';
import { peekManifest } from './manifest.ts';
import { missingScript } from './script-call.ts';

const CALL = /^(?:(npm|pnpm|yarn|bun)|(np|pnp|bun)x)(?: (?:run|exec|dlx|x))?(?: |$)(.*)/s;
const INSTALL = /^(?:(?:install|i|ci)(?: -\S+)*|(?:-(?!v|h)\S+(?: |$))*)$/;

export const readme: ReadmeRules = {
  words: {
    programs: `npm npx pnpm pnpx yarn bun bunx corepack node nvm fnm
      turbo nx lerna gulp grunt ng vite tsc jest vitest mocha prisma`,
    wholeCommands: 'yarn',
    managers: 'npm pnpm yarn bun',
    installers: 'npm pnpm yarn bun',
    interpreters: 'node tsx',
    extensions: '[cm]?[jt]s',
    testRunners: 'jest vitest mocha',
    compilers: 'tsc',
    codeLanguages: 'npm',
  },
  needsInstall: true,
  patterns: {
    test: /^node (?:--)?test\b/,
    installsToolchain: /^(?:nvm|fnm|volta)\b|^(?:curl|wget) .*\b(?:nvm-sh|bun\.sh|get\.pnpm\.io)/,
    installsManager:
      /^corepack (?:enable|prepare|install|use)|^npm (?:i|install) (?:-g|--global) (?:corepack|npm)(?:@\S+)?$/,
    interactive: /^node$/,
    opensTool: /\b(?:(?:drizzle-kit|prisma) studio|vitest --ui)\b/,
    linksPackage: /^(?:npm|pnpm|yarn|bun) link\b/,
    addsDependency: /^(?:npm|pnpm|yarn|bun) (?:i|install|add)(?: .*)? (?:-D|-S|--save\S*|--dev) (?:.* )?[\w@]/,
    changesLockfile: /^(?:npm|pnpm|yarn|bun) (?:update|upgrade|lock)(?: |$)| --(?:lockfile|package-lock)-only\b/,
    runsNothing: /^(?:npm|pnpm|yarn|bun) (?:run|exec)(?: -\S+)*$/,
    installsTool: /^npm (?:i|install)(?= .*(?:-g|--global)\b)(?: -\S+)* (\w+)(?:[@=]\S+)?(?: -\S+)*$/,
    runsPackage: /^(?:sudo )?(?:np|bun|pnp)x(?: -\S*)* (\S+)/,
    downloadsTool: /^(?:(?:pnpm|yarn) dlx|npx (?:-y|--yes|\S+@))/,
    scaffolds:
      /^(?:(?:npm|pnpm|yarn|bun) (?:create|init)\b|(?:npx|bunx|pnpx|pnpm dlx)(?: -\S+)* (?:\S*create-|degit|giget))/,
    clones: /^npx degit\b/,
    rebuilds: /^(?:tsc|rollup|babel|tsup|tsdown|sass|tailwindcss|jest|vitest|mocha|vite build) /,
    runsSeveral: /^(?:concurrently|run-p|npm-run-all|turbo|nx|lerna)\b| (?:-r|--recursive|--parallel)\b/,
  },
  parseTask,
  missingScript,
  readPackage(tree, directory) {
    const fields = peekManifest(tree, directory)?.fields;
    const repository = textAt(fields, 'repository') ?? textAt(fields, 'repository', 'url');
    return { name: textAt(fields, 'name'), repository };
  },
};

function parseTask(line: string): Task | undefined {
  const [, named, runner, rest] = CALL.exec(line) ?? [];
  if (rest === undefined) return undefined;
  const key = named && INSTALL.test(rest) ? 'install' : rest.replace(/^(?:i|install) /, 'add ').replace(' -- ', ' ');
  const manager = named ?? (runner === 'bun' ? 'bun' : `${runner}m`);
  return { key, manager, family: 'node', readScript: (tree, folder) => peekManifest(tree, folder)?.scripts.get(key) };
}
