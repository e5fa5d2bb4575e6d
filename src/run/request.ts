import type { Credential } from '../resources/git/credential.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Secrets } from '../scenario/secrets.ts';

/** Everything that a front end decides about a run. */
export interface RunRequest {
  mode: 'run' | 'plan';
  runId: string;
  scenarios: Scenario[];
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
  /** The only secret values that a scenario can name. */
  secrets: Secrets;
  isolation: 'enforced' | 'observed';
  /** Undefined: as many as the machine has cores, or one where scenarios would share its ports. */
  maxParallel?: number;
  /** Install what the sandbox lacks. */
  setup: boolean;
  keep: boolean;
  /** The runner's environment. Steps get only an allowlist of it. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}
