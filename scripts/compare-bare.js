// Runs Firstrun on each repository of a list, then the same commands in a bare clone: see docs/field-comparison.md.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runBare } from './compare-bare/bare.js';
import { isDisagreement, table } from './compare-bare/table.js';

const CLI = resolve(process.env.FIRSTRUN_BENCH_CLI ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url)));
const USAGE = 'Usage: node scripts/compare-bare.js LIST… --out FOLDER [--from TEMPLATE] [--minutes N] [--again TEXT]';

try {
  await main();
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}

async function main() {
  const { values: options, positionals: lists } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      from: { type: 'string', default: 'https://github.com/{owner}/{name}' },
      minutes: { type: 'string', default: '10' },
      again: { type: 'string', multiple: true, default: [] },
    },
  });
  if (lists.length === 0 || !options.out || !(Number(options.minutes) > 0)) throw new Error(USAGE);
  const entries = new Map(lists.flatMap((list) => readList(list, options.from)).map((entry) => [entry.title, entry]));
  // cli.js only starts this file, and seldom changes.
  const program = readFileSync(join(dirname(CLI), 'commands.js'));
  const build = createHash('sha256').update(program).digest('hex').slice(0, 12);

  const results = [];
  for (const entry of entries.values()) {
    const hash = createHash('sha256').update(entry.title).digest('hex').slice(0, 6);
    const folder = resolve(options.out, `${entry.repo.replace(/\W+/g, '-').slice(-60)}-${hash}`.replace(/^-/, ''));
    const file = join(folder, 'result.json');
    if (!existsSync(file) || options.again.some((text) => entry.title.includes(text))) {
      console.error(`Running ${entry.title}`);
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      const place = { folder, out: resolve(options.out), limitMs: Number(options.minutes) * 60_000 };
      const firstrun = await runFirstrun(entry, place);
      const bare = await runBare(entry.source, firstrun.scenario, place);
      writeFileSync(`${file}.part`, JSON.stringify({ title: entry.title, build, firstrun, bare }, null, 2));
      renameSync(`${file}.part`, file);
    }
    results.push(JSON.parse(readFileSync(file, 'utf8')));
  }
  console.log(table(results));
  process.exitCode = results.some(isDisagreement) ? 1 : 0;
}

function readList(list, from) {
  return readFileSync(list, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      const words = line.replace(/(?:^|\s)#.*/s, '').match(/\S+/g);
      if (!words) return [];
      const [repo, ...rest] = words;
      const entry = { title: words.join(' '), repo, source: sourceOf(repo, dirname(list), from), settings: {} };
      for (const word of rest) {
        const [, key, value] = /^(directory|projects)=(.+)/.exec(word) ?? [];
        if (key) entry.settings[key] = key === 'projects' && value !== 'all' ? value.split(',') : value;
        else if (/^[\da-f]{7,40}$/.test(word)) entry.commit = word;
        else throw new Error(`${list}:${index + 1}: "${word}" is not a commit, projects=… or directory=….`);
      }
      return entry;
    });
}

function sourceOf(repo, folder, from) {
  const [, owner, name] = /^(\w[\w-]*)\/([\w.-]+)$/.exec(repo) ?? [];
  if (owner) return from.replaceAll('{owner}', owner).replaceAll('{name}', name);
  return repo.includes(':') ? repo : resolve(folder, repo);
}

async function runFirstrun({ source, commit, settings }, { folder, out, limitMs }) {
  const args = [CLI, 'run', source, '--allow', 'install,build,test,env-save', '--no-cache', '--json'];
  if (commit) args.push('--ref', commit);
  // An empty folder, so that no scenario file is found. These two settings have no flag.
  const cwd = mkdtempSync(join(tmpdir(), 'compare-bare-'));
  if (Object.keys(settings).length > 0) {
    writeFileSync(join(cwd, 'scenario.json'), JSON.stringify({ scenarios: { default: settings } }));
    args.push('--file', 'scenario.json');
  }
  const env = { FIRSTRUN_STATE_DIR: join(out, 'state'), ...process.env };
  const started = Date.now();
  const { stdout, stderr, timedOut } = await new Promise((done) => {
    const child = execFile(process.execPath, args, { cwd, env, maxBuffer: 1e9 }, (_, stdout, stderr) => {
      clearTimeout(timer);
      done({ stdout, stderr, timedOut: child.killed });
    });
    // execFile's own timeout would close the pipes, and lose the report of the cancelled run.
    const timer = setTimeout(() => child.kill(), limitMs);
  });
  rmSync(cwd, { recursive: true });
  writeFileSync(join(folder, 'firstrun.log'), stderr);
  const { runId, scenarios, error } = JSON.parse(stdout || '{}');
  return { runId, scenario: scenarios?.[0], error: error?.message, timedOut, ms: Date.now() - started };
}
