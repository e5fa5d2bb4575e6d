import { STORAGE_HELP } from '../../evidence/journal.ts';
import type { Target } from '../../repository/target.ts';

/** `outage` may pass by itself. `machine` and `storage` will not, but are no more the repository's fault. */
type CloneFault = 'unknown-ref' | 'repository' | 'outage' | 'machine' | 'storage';

export class CloneError extends Error {
  override readonly name = 'CloneError';
  /** What to do about it. */
  readonly help: string;
  readonly kind: CloneFault;

  constructor(message: string, help: string, kind: CloneFault) {
    super(message);
    this.help = help;
    this.kind = kind;
  }

  /** Whether trying again may work. */
  get transient(): boolean {
    return this.kind === 'outage';
  }
}

interface Attempt {
  target: Pick<Target, 'url' | 'display' | 'localRoot'>;
  ref: string;
  /** What was sent to the server, and must not be repeated. */
  secrets: string[];
}

interface Cause {
  pattern: RegExp;
  /** A server says the same when it is overloaded. */
  isOnlyLocal?: true;
  /** Git's own words stand in where this is absent. */
  reason?: (attempt: Attempt) => string;
  help: (attempt: Attempt) => string;
  kind?: CloneFault;
}

const CAUSES: Cause[] = [
  {
    pattern: /returned error: 30\d/,
    reason: () => 'the server redirects elsewhere, as it does for a renamed or moved repository',
    help: () => 'Credentials never follow a redirect. Give the current name or URL; some servers need the .git ending.',
  },
  {
    pattern: /Remote branch .* not found|couldn't find remote ref|not our ref|unadvertised object|unknown revision/,
    kind: 'unknown-ref',
    reason: ({ ref }) => `it has no branch, tag or commit ${ref}`,
    help: ({ target, ref }) =>
      target.localRoot === undefined && /^[\da-f]{4,39}$|[~^]/i.test(ref)
        ? 'A server knows a commit only by its full id. Give all of its digits.'
        : 'Check the ref, and that it has been committed and pushed. A pull request with conflicts has no merge ref.',
  },
  {
    pattern: /invalid reference: HEAD/,
    reason: () => 'its default branch has no commit',
    help: () => 'Commit the project first, or give a branch as the ref.',
  },
  {
    pattern: /dubious ownership/,
    reason: () => 'it belongs to another user, so git does not trust it',
    help: ({ target }) =>
      `If you trust it, list ${target.url} and its .git folder under safe.directory in git's global config.`,
  },
  {
    pattern: /Host key verification failed|Permission denied \(/,
    help: () => 'Firstrun answers no ssh prompt. Accept the host key and load your key into ssh-agent, or use https.',
  },
  {
    pattern: /could not read (Username|Password)|Authentication failed|returned error: 40[134]|repository.* not found/i,
    reason: ({ secrets }) =>
      `it does not exist, or ${secrets.length > 0 ? 'the token may not read it' : 'it is private'}`,
    help: ({ secrets }) =>
      secrets.length > 0
        ? "Check the name, and that the token is valid. A workflow's own token reads no other private repository."
        : "Check the name. A private repository needs a token, which goes to its own server only, or git's credential helper.",
  },
  {
    pattern: /certificate (problem|verif)|SSL: /i,
    kind: 'machine',
    help: () => 'If the server or a proxy uses a private certificate authority, name its file in GIT_SSL_CAINFO.',
  },
  { pattern: /No space left|quota exceeded|Out of diskspace/, kind: 'storage', help: () => STORAGE_HELP },
  {
    // Git goes on to report the end of the transfer, as it does for an outage.
    pattern: /possible repository corruption|unable to read (?:tree )?\(?[\da-f]{40}/,
    isOnlyLocal: true,
    reason: () => 'it lacks some of its objects, or they are damaged',
    help: () =>
      'Run `git fsck` there. A partial clone gets its missing objects with `git fetch --refetch --no-filter`.',
  },
  {
    pattern:
      /(error:|HTTP|response|code) (408|429|5\d\d)|timed out|Could(n't| not) (resolve|connect)|Failed to connect|Connection (reset|refused|closed)|early EOF|unexpected disconnect|hung up unexpectedly|RPC failed|Empty reply|TLS connection|Network is unreachable|transfer closed|protocol error|bad line length|still expected|expected (flush|response end)|end of file|Recv failure|Proxy CONNECT|CONNECT tunnel|from proxy|too slow/i,
    help: () => 'Check the network and the proxy settings, then try again.',
    kind: 'outage',
  },
];

export function explainFailure(stderr: string, attempt: Attempt): CloneError {
  // Git repeats addresses, paths and refs, in which any word can stand.
  const own = stderr.replaceAll(/(?<!\w)'[^'\n]*'|\S*\/\S*/g, '');
  const cause = CAUSES.find(
    ({ pattern, isOnlyLocal }) => pattern.test(own) && (!isOnlyLocal || attempt.target.localRoot),
  );
  const reason = cause?.reason?.(attempt) ?? gist(stderr, attempt.secrets);
  const help = cause?.help(attempt) ?? `Check that \`git clone ${attempt.target.url}\` works on this machine.`;
  return new CloneError(`Could not clone ${attempt.target.display}: ${reason}.`, help, cause?.kind ?? 'repository');
}

/** The server writes part of this text, so it may echo a secret or hold control characters. */
function gist(stderr: string, secrets: string[]): string {
  return secrets
    .reduce((text, secret) => text.replaceAll(secret, '***'), stderr)
    .replace(/\/\/[^/\s]*@/g, '//')
    .split(/[\r\n]+/)
    .filter(
      (line) => !/^(Cloning into|hint:|Please make sure|and the repository)|(objects|deltas|files): +\d/.test(line),
    )
    .map((line) => line.replace(/^(fatal|error): |\p{Cc}|[.\s]+$/gu, ''))
    .filter(Boolean)
    .slice(-3)
    .join('; ')
    .slice(0, 600);
}
