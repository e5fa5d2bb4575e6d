import { homedir } from 'node:os';
import type { RemoteCache } from '../cache/entries.ts';
import type { FailOn } from '../comparison/compare.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import type { Credential } from '../repository/credential.ts';
import type { Target } from '../repository/target.ts';
import type { Caller, ScenarioSource } from '../scenario/load.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Scope } from '../scenario/scope.ts';
import type { Secrets } from '../scenario/secrets.ts';

/** Everything that a front end decides about a run. */
export interface RunRequest {
  mode: 'run' | 'plan';
  runId: string;
  scenarios: Scenario[];
  /** Where they came from, so that another commit's can be read in the same way. */
  scenarioFile: {
    source: ScenarioSource | undefined;
    caller: Caller;
    /** The caller chose the file or wrote its text. Otherwise it was found in the project. */
    isNamed: boolean;
  };
  /** The repository and commit that a pull request is to be merged into. */
  pullRequestBase?: { repo: string; ref: string };
  /** Where relative paths start: the workspace in the Action, the current directory in the terminal. */
  project: string;
  /** Further folders of the runner that no step may see. */
  hidden: string[];
  /** The target of a scenario that names none. */
  defaultTarget: { repo: string; ref?: string };
  /** The server that `owner/name` means. */
  serverUrl: string;
  credential?: Credential;
  stateDir: string;
  /** What scenarios may reach beyond the project: paths, `owner/name` and `localhost:PORT`. */
  scope: string[];
  /** A path in the project needs an entry of `scope` too. */
  scopeEntriesOnly?: boolean;
  /** For a front end that does not trust who names the target. Throws, or returns it as it may be cloned. */
  admitTarget?(target: Target): Promise<Target>;
  /** The only secret values that a scenario can name. */
  secrets: Secrets;
  isolation: 'enforced' | 'observed';
  /** Undefined: as many as the machine has cores, or one where scenarios would share its ports. */
  maxParallel?: number;
  /** Install what the sandbox lacks. */
  setup: boolean;
  keep: boolean;
  /** Try the target's uncommitted work too. */
  dirty?: boolean;
  /** Steps may reach every public host, and the record says which they did. */
  learn?: boolean;
  /** The runner's environment. Steps get only an allowlist of it. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  base?: BaseRequest;
  /** The run whose base this one is. */
  baseOf?: string;
  /** Undefined: every package is downloaded, and none is saved. */
  cache?: CacheRequest;
}

export interface CacheRequest {
  /** The size cap of the state folder. */
  maxBytes: number;
  remote?: RemoteCache;
}

/** What each scenario is compared with. */
export interface BaseRequest {
  /** A branch, tag or SHA of the scenario's target. */
  ref: string;
  /** The caller wrote `ref`, so it is their mistake if no target has it. Otherwise that is only a caveat. */
  typed?: boolean;
  failOn: FailOn[];
  /** Evidence from elsewhere than the local store. It must come from the repository's own branch. */
  findEvidence?(wanted: WantedEvidence): Promise<FoundEvidence | undefined>;
}

export function scopeOf({ project, env, scope, scopeEntriesOnly, stateDir }: RunRequest): Scope {
  return { project, home: env.HOME || homedir(), entries: scope, stateDir, entriesOnly: scopeEntriesOnly };
}

export type WantedEvidence = { name: string; repo: string; commit: string; policy: string };
export type FoundEvidence = { runId: string; scenario: ScenarioRecord };
