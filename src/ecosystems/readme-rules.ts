import type { Tree } from '../files/tree.ts';

/** What Firstrun needs to know of one ecosystem to read setup commands from a README. */
export interface ReadmeRules {
  /** Names for the shared patterns. Each is a list of regular expressions, with spaces between them. */
  words?: Partial<Record<WordKind, string>>;
  /** Kinds of command. Each pattern is tried on every README, whatever its project. */
  patterns?: Partial<Record<PatternKind, RegExp>>;
  /** Undefined where the line calls none of its managers. */
  parseTask?(line: string): Task | undefined;
  /** The manager whose install a command relies on without naming it: pip, for a bare `pytest`. */
  impliedManager?(command: string): string | undefined;
  /** Why a command cannot work, where it calls a script that its package lacks. */
  missingScript?(command: string, directory: string, tree: Tree): string | undefined;
  /** What runs in place of a command that would never end as written. */
  adapt?(command: string, directory: string, tree: Tree): string | undefined;
  /** Where a command's file is not in the tree: the commands that would generate it, each with its name in a README. */
  generators?(command: string, directory: string, tree: Tree): { command: string; name: string }[] | undefined;
  /** Files in which the first `name =` or `module` line names the package. */
  manifests?: string[];
  /** For a manifest of another form: the package's name and its repository's address. */
  readPackage?(tree: Tree, directory: string): { name?: string; repository?: string };
  /** A file that marks a folder of source code, which often has the name of the clone that holds it. */
  sourceFolderMarker?: string;
  /** Commands that open a new shell, each with a line that does the same in the current one. */
  subshells?: Map<string, string>;
  /** For a manager that downloads as it builds: the install to add before a project's first command that would. */
  fetchStep?: {
    manager: string;
    command: string | ((before: string) => string);
    before: RegExp;
    inAnyProject?: boolean;
  };
  /** Its tools work only after an install. The others fetch what they lack, or need nothing. */
  needsInstall?: boolean;
  /** Its projects build executables, so `make install` is taken to copy them into the system. */
  buildsExecutables?: boolean;
}

export type WordKind =
  | 'programs' // A line that starts with one of these is a command, not prose or output.
  | 'wholeCommands' // Programs that are a command by themselves: "run `yarn`".
  | 'managers' // Those that one line may offer as a choice: `npm ci or yarn`.
  | 'installers' // Programs that get a published package with `install`, `add` or `get`.
  | 'interpreters' // Programs that run a source file.
  | 'extensions' // Those of the files that they run.
  | 'testRunners' // Recognised also by path, or as a target of make.
  | 'compilers' // Recognised in the same places.
  | 'buildSystems' // As a heading calls them. A README that has several offers a choice.
  | 'codeLanguages'; // Those of code blocks that may hold shell commands.

export type PatternKind =
  // What a task does, by its key. A `core` task is the plain way to build or test.
  | ('install' | 'build' | 'test' | 'launch' | 'core' | 'release' | 'watch')
  // Why a command is not run.
  | ('otherSystem' | 'installsToolchain' | 'installsManager' | 'interactive' | 'opensTool')
  | ('linksPackage' | 'addsDependency' | 'changesLockfile' | 'runsNothing')
  | 'installsProject' // Installs what the repository declares, where `parseTask` does not say so.
  | 'installsInRecipe' // A line of a Makefile that installs through a variable.
  | 'copiesIntoSystem' // By convention, it copies what was built into the system's folders.
  | 'dependsOn' // In a README's text: captures the package in a manifest's line for a dependency.
  | 'installsTool' // Captures the name of the one program that it installs.
  | 'runsPackage' // Captures the published packages that it runs.
  | 'downloadsTool' // Downloads the program that it runs, and so needs network.
  | 'fetches' // Makes a `fetchStep` needless.
  | 'scaffolds' // Starts a new project.
  | 'clones' // Matches the words before the repository's address.
  | 'preparesEnvironment' // Works as well inside the clone as before cloning.
  | 'compiles' // Matches the part of a task that is the same work whatever options follow.
  | 'rebuilds' // A program that serves nothing when it keeps running.
  | 'runsSeveral'; // Starts several scripts, of which any may serve.

/** A command without the program that only runs it: `pytest` for `uv run pytest`, `build` for `npm run build`. */
export interface Task {
  /** Equal for two commands that do the same through different managers. `install` for the project's install. */
  key: string;
  manager?: string;
  /** Managers of one family are alternatives to each other. */
  family?: string;
  /** Where the manager runs scripts by name: the text of the one that `key` names. */
  readScript?: (tree: Tree, directory: string) => string | undefined;
}
