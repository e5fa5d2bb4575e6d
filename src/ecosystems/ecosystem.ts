import type { Place } from '../errors/errors.ts';
import type { Connection, InstalledScript, TestCounts } from '../evidence/record.ts';
import type { Tree } from '../files/tree.ts';
import type { CommandRules } from './command-rules.ts';
import type { Inspector } from './common/inspection.ts';
import type { StoreFinder } from './common/package-store.ts';
import type { FailureSign } from './failure-sign.ts';
import type { DetectedProject, Detection, DetectionRequest, FoundProject, Project } from './project.ts';
import type { ReadmeRules } from './readme-rules.ts';
import type { Machine, RunnerRules, Versions } from './runner-rules.ts';
import type { ScriptPolicyRules } from './script-policy-rules.ts';
import type { Toolchain } from './toolchain.ts';

/** What Firstrun knows of one language's tools. What a module leaves out is reported as not seen. */
export interface Ecosystem {
  /** Where a folder holds projects of several, the lowest comes first. */
  rank: number;
  managers: readonly string[];
  /** The file that marks one of its projects, for messages. */
  marker: string;
  /** A quick look for one of its projects, which never throws. */
  find(tree: Tree, directory: string): DetectedProject | undefined;
  /** Undefined where the directory holds no such project. `versions` are those of `RunnerRules`. */
  detect(request: DetectionRequest, tree: Tree, versions: Versions): Detection | undefined;
  commands: CommandRules;
  /** Whether its files in a folder only serve one of `others`: the projects in that folder and above it. */
  isPartOf?(others: FoundProject[], tree: Tree, directory: string): boolean;
  /** With one of these files in the scenario's `directory`, and no `projects`, its project is the only one that runs. */
  runsAloneWith?: string[];

  /** Why detection found no command for an action, such as `package.json has no test script`. */
  whyNoCommand?(action: string, directory: string): string | undefined;
  /** The line that holds the script which a detected command calls. */
  scriptPlace?(command: string, directory: string, tree: Tree): Place | undefined;
  readme?: ReadmeRules;

  toolchains?: Toolchain[];
  registry?: {
    /** The host group of its public registry, with that group's domains, and the shared hosts that they redirect to. */
    group: string;
    domains: string[];
    redirects?: string[];
    /** Further hosts of its tools whose downloads go on to others, each with the entries that see one through. */
    onward?: Record<string, string[]>;
    /** The domains of other registries that anybody can read. Any further one in a lockfile is taken for private. */
    publicOthers?: string[];
    /** How its tools say that the registry lacks a package: `name`, and the `locked` or the wanted `version`. */
    lacks?: RegExp[];
  };
  /** Where mise is published in that registry: the address of the runner's. */
  miseRegistry?: (machine: Pick<Machine, 'env' | 'ask'>) => Promise<string>;
  runner?: RunnerRules;
  /** A bash script that provides the manager in `toolsDir/bin`, or checks for it. It writes `toolsDir/version`. */
  managerSetup?(project: Project, toolsDir: string, runnerEnv: Record<string, string>): string | undefined;
  /** Whether that script may download it. The install's review then goes on meanwhile. */
  downloadsManager?(project: Project): boolean;
  /** Variables for one command of a step. */
  commandVariables?(command: CommandSetting): Record<string, string> | undefined;

  scriptPolicy?: ScriptPolicyRules;
  review?: {
    /** Loaded on demand, as only an install needs it. */
    load(): Promise<Inspector>;
    /** The names of the files that decide an install. An approval covers them where they cannot be understood. */
    inputs: RegExp;
    /** The managers' settings in HOME. */
    homeSettings: string[];
  };
  cache?(manager: string): Promise<StoreFinder | undefined>;
  /** The install scripts of the packages that an install has left in the clone or HOME. */
  installedScripts?: (trees: { repo: Tree; home: Tree }) => InstalledScript[];

  failureSigns?: FailureSign[];
  testSummaries?: TestSummary[];
  /** Lines of a log that never explain a failure. */
  logNoise?: RegExp;
  /** The files in which a manager may have logged a step by itself. */
  logFiles?(trees: Record<LogFile['tree'], Tree>, step: { action: string; directory: string }): LogFile[];
  /** The package and script that a process belongs to, by its variables and working directory. */
  originOf?(variable: (name: string) => string | undefined, cwd: string): Connection['origin'];
}

export interface CommandSetting {
  /** Undefined where the step's project is another ecosystem's. */
  project: Project | undefined;
  /** The command as the README has it, for a step that comes from there. */
  readmeText: string | undefined;
  /** The folder for tools, and its path as steps see it. */
  tools: Tree;
  toolsDir: string;
  /** The command is granted no host. */
  isOffline: boolean;
}

/** A line in which a test runner reports its counts. */
export interface TestSummary {
  /** Like `opens`, it starts with `^` and has no flag or backreference, as all are joined into one pattern. */
  line: RegExp;
  /** The line with which this runner starts others. It sums them up, so their own summaries are passed over. */
  opens?: RegExp;
  /** It counts only in a step that prints no other summary. */
  isFallback?: boolean;
  /** What the line adds to the step's counts. `uncounted` says that tests ran, but not how many. */
  read(match: RegExpExecArray): Partial<TestCounts> | 'uncounted';
}

export interface LogFile {
  tree: 'repo' | 'home' | 'temp';
  path: string;
}
