import type { ScenarioRecord } from '../evidence/record.ts';
import { hostPolicy } from '../network/policy.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Site } from './context.ts';
import { stopTree } from './stop.ts';

const MOST_LISTED = 500;
const MOST_BYTES = 30_000_000;
const TIMEOUT_MS = 60_000;
const STATUSES: Record<string, 'added' | 'deleted'> = { A: 'added', D: 'deleted' };

// Runs in the sandbox, since the tree is hostile, and with a git directory of its own, so that neither a commit nor a
// setting that a step made can hide a change. PATH is the runner's: a step may have put its own git into the tools.
const SCRIPT = `
exec 2>/dev/null
export GIT_DIR=$(mktemp -d) GIT_WORK_TREE=$PWD GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0
export GIT_ALTERNATE_OBJECT_DIRECTORIES=$PWD/.git/objects HOME=$GIT_DIR
mkdir "$GIT_DIR"/{objects,refs,info}
echo 'ref: refs/heads/main' >"$GIT_DIR/HEAD"
printf '%s\\n' node_modules/ .venv/ __pycache__/ >"$GIT_DIR/info/exclude"
[ \${#COMMIT} = 40 ] || printf '[core]\\nrepositoryformatversion=1\\n[extensions]\\nobjectformat=sha256\\n' >"$GIT_DIR/config"
git read-tree "$COMMIT"
git -c core.compression=0 add --all --ignore-errors || [ $? = 1 ]
git diff-index --cached --name-status --no-renames -z "$COMMIT"`;

/** What the steps changed in the clone. Undefined where that cannot be found out. */
export async function findChanges(site: Site, sandbox: Sandbox): Promise<ScenarioRecord['changes']> {
  const output = await capture(site, sandbox, SCRIPT);
  if (output === undefined) return undefined;
  const files = [...output.toString().matchAll(/([A-Z])\0([^\0]+)\0/g)].map(([, letter = '', path = '']) => ({
    path,
    status: STATUSES[letter] ?? ('modified' as const),
  }));
  return { files: files.slice(0, MOST_LISTED), unlisted: Math.max(0, files.length - MOST_LISTED) };
}

async function capture(
  { record, scenario, run, halt }: Site,
  sandbox: Sandbox,
  script: string,
): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let length = 0;
  const tree = await sandbox.start({
    script,
    directory: '.',
    env: { COMMIT: record.commit ?? '', PATH: run.runner.toolchains.path.join(':') },
    pass: {
      step: 'changes',
      policy: hostPolicy('script', { ...scenario.network, hosts: {}, services: [] }, undefined, []),
      onConnection: () => undefined,
    },
    onOutput(chunk) {
      length += chunk.length;
      if (length <= MOST_BYTES) chunks.push(chunk);
    },
  });
  const stop = (): void => void stopTree(tree, 0);
  const timer = setTimeout(stop, TIMEOUT_MS);
  halt.signal.addEventListener('abort', stop);
  const ending = await tree.ended;
  clearTimeout(timer);
  halt.signal.removeEventListener('abort', stop);
  return ending.kind === 'exit' && ending.code === 0 && length <= MOST_BYTES ? Buffer.concat(chunks) : undefined;
}
