import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { orUndefined, UserError } from '../../errors/errors.ts';
import { isInside, realPath } from '../../files/paths.ts';
import { addressOf, entryFor, onServer } from '../../repository/address.ts';
import { resolveListed, resolveTarget, type Target } from '../../repository/target.ts';
import { loopbackRefusal } from '../../run/target-scope.ts';
import { forgetIgnored } from '../../scenario/git-ignored.ts';
import type { Action, Scenario } from '../../scenario/scenario.ts';
import { coversRepository, pathRefusal, type Scope } from '../../scenario/scope.ts';
import { serverUrlOf } from '../github.ts';

/** What the server's flags let a tool call have. */
export class Ceiling {
  readonly allow: Action[];
  readonly scope: Scope;
  readonly serverUrl = serverUrlOf(process.env);

  constructor(allow: Action[], entries: string[], stateDir: string) {
    const [project, home] = [process.cwd(), process.env.HOME || homedir()];
    this.allow = allow;
    // Some clients start their servers in / or in HOME, which nobody means as a project.
    this.scope = { project, home, entries, stateDir, entriesOnly: isInside(project, realPath(home) ?? home) };
  }

  /** The absolute path of a scenario file that a call names. Errors quote the file, so naming it is reading it. */
  admitFile(file: string): string {
    const path = resolve(this.scope.project, file);
    const real = realPath(path) ?? path;
    const why = this.#pathRefusal(real);
    if (why !== undefined) throw refusal(path, why);
    if (/\.(?:ya?ml|json)$/i.test(real)) return path;
    throw new UserError('usage', `${path} is no scenario file.`, 'Name a .yml, .yaml or .json file.');
  }

  /** A remote repository beyond the scope is cloned as a stranger would, with none of the user's logins. */
  async admitTarget(target: Target): Promise<Target> {
    const { url, localRoot } = target;
    if (localRoot !== undefined) {
      const why = this.#repositoryRefusal(localRoot);
      if (why !== undefined) throw refusal(localRoot, why);
      return target;
    }
    if (coversRepository(this.scope, url, this.serverUrl)) return target;
    const entry = entryFor(url, this.serverUrl);
    if (!addressOf(url)?.web) throw refusal(entry, 'is not given as an http or https URL');
    const why = onServer(url, this.serverUrl) ? undefined : await loopbackRefusal(url, this.scope);
    if (why !== undefined) throw refusal(entry, why);
    return { ...target, anonymous: true };
  }

  /** An engine pulls and builds outside the sandbox, whatever is allowed. */
  checkScenario({ name, resources, place }: Scenario): void {
    const container = Object.keys(resources).find((key) => resources[key]?.type === 'devcontainer');
    if (container === undefined) return;
    const message = `scenarios.${name}.resources.${container} is a dev container, which a tool call cannot have.`;
    throw new UserError('out-of-scope', message, 'Use `firstrun run` for this scenario.', place);
  }

  /** Whether the project or the scope has a repository, as a record names it. */
  covers(repo: string): boolean {
    if (isAbsolute(repo)) return this.#repositoryRefusal(repo) === undefined;
    const target = orUndefined(() => resolveListed(repo, { project: '/', serverUrl: this.serverUrl }));
    return target !== undefined && coversRepository(this.scope, target.url, this.serverUrl);
  }

  // The project can be a folder of its repository.
  #repositoryRefusal(path: string): string | undefined {
    const { project, home } = this.scope;
    const own = orUndefined(() => resolveTarget('.', { project, serverUrl: this.serverUrl }).localRoot);
    return path === own && !isInside(own, realPath(home) ?? home) ? undefined : this.#pathRefusal(path);
  }

  #pathRefusal(real: string): string | undefined {
    forgetIgnored();
    return pathRefusal(this.scope, real);
  }
}

function refusal(entry: string, why: string): UserError {
  const help = `No call can allow it. The user can, by starting \`firstrun mcp\` with --scope ${entry}.`;
  return new UserError('out-of-scope', `The call reaches ${entry}, which ${why}.`, help);
}
