// The bare side. It takes commands, folders and versions from the report, and uses none of Firstrun's code.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { countTests } from './count-tests.js';

/** Where this machine's programs, mirrors and certificates are. */
const KEPT =
  /^(?:PATH|LANG|LC_\w+|TZ|USER|(?:JAVA|RUSTUP)_HOME|(?:DOTNET|PYENV)_ROOT|RUSTUP_AUTO_INSTALL|GO(?:PROXY|SUMDB)|\w+_(?:proxy|registry|INDEX_URL|CERTS?|CA_BUNDLE|CAINFO)|SSL_CERT_\w+)$/i;
// A newcomer is not root, for whom a test of file permissions fails. This confines nothing.
const AS_USER = process.getuid() === 0 ? ['unshare', '--map-user=1000', '--map-group=1000'] : [];
const CONDA_NAMES = { node: 'nodejs', go: 'go-nocgo', java: 'openjdk', dotnet: 'dotnet-sdk' };

export async function runBare(source, scenario, { folder, out, limitMs }) {
  const allowed = scenario?.steps.filter(({ action }) => scenario.allow.includes(action)) ?? [];
  const planned = allowed.filter(({ command, action }) => command || action === 'env-save');
  if (!planned.some(({ command }) => command)) return { steps: [], notes: [] };
  const work = mkdtempSync(join(tmpdir(), 'compare-bare-'));
  try {
    const clone = join(work, 'clone', 'repo');
    execFileSync('git', ['clone', '--quiet', '--no-hardlinks', '--no-checkout', '--', source, clone]);
    execFileSync('git', ['checkout', '--quiet', scenario.commit], { cwd: clone });
    const notes = [];
    const base = withToolchains(freshEnvironment(work, out), scenario.tools ?? [], out, notes);
    const started = Date.now();
    const run = (command, cwd, env, log) => runCommand(command, { cwd, env, log }, started + limitMs - Date.now());

    const projects = new Map();
    const steps = [];
    for (const step of planned) {
      const { id, action, command, directory = scenario.directory } = step;
      const cwd = join(clone, directory);
      const log = join(folder, `bare-${id.replace(/\W+/g, '-')}.log`);
      if (action === 'env-save') {
        for (const { file, template, written } of step.envFiles ?? []) {
          if (template && written) copyFileSync(join(clone, template), join(clone, file));
        }
        continue;
      }
      const key = JSON.stringify(step.project);
      if (!projects.has(key)) {
        const own = join(work, `project-${projects.size}`);
        const env = { ...base, PATH: `${own}/bin:${base.PATH}`, OWN: own };
        const setup = managerSetup(step.project ?? scenario, scenario);
        if (setup && (await run(setup, cwd, env, log)) !== 'passed') notes.push(`${setup} failed`);
        if (existsSync(join(own, 'pyvenv.cfg'))) env.VIRTUAL_ENV = own;
        projects.set(key, { env, hasFailed: false });
      }
      const project = projects.get(key);
      if (project.hasFailed) continue;
      const status = await run(command, cwd, project.env, log);
      project.hasFailed = status !== 'passed';
      steps.push({ id, status, tests: action === 'test' ? countTests(readFileSync(log, 'utf8')) : undefined });
    }
    return { steps, notes, ms: Date.now() - started };
  } finally {
    // Go makes its downloads read-only.
    execFileSync('sh', ['-c', 'chmod -R u+w "$0"; rm -rf "$0"', work]);
  }
}

function freshEnvironment(work, out) {
  const installed = Object.entries({ RUSTUP_HOME: join(homedir(), '.rustup'), PYENV_ROOT: join(homedir(), '.pyenv') });
  const folders = { HOME: join(work, 'home'), TMPDIR: join(work, 'tmp') };
  for (const path of Object.values(folders)) mkdirSync(path);
  return {
    ...Object.fromEntries(installed.filter(([, path]) => existsSync(path))),
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT.test(name))),
    ...folders,
    // The JVM does not look at HOME.
    JAVA_TOOL_OPTIONS: `-Duser.home=${folders.HOME}`,
    // Go would compile its standard library again for each repository.
    GOCACHE: join(out, 'go-build'),
    CI: 'true',
  };
}

/** What Firstrun fetched is installed again, by micromamba. */
function withToolchains(env, tools, out, notes) {
  for (const { name, version } of tools.filter(({ source }) => source !== 'runner')) {
    const prefix = join(out, 'toolchains', `${name}-${version}`);
    const spec = `${CONDA_NAMES[name] ?? name}=${version}`;
    try {
      if (!existsSync(prefix)) execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', spec]);
    } catch {
      notes.push(`bare side lacks ${name} ${version}`);
      continue;
    }
    env.PATH = `${prefix}/bin:${env.PATH}`;
    if (name === 'java') env.JAVA_HOME = join(prefix, 'lib/jvm');
    if (name === 'dotnet') env.PATH = `${(env.DOTNET_ROOT = join(prefix, 'lib/dotnet'))}:${env.PATH}`;
    if (name === 'go') Object.assign(env, { CGO_ENABLED: '1', CC: 'gcc', CXX: 'g++' });
  }
  return env;
}

/** What a newcomer does before the first command. It fills the folder $OWN. */
function managerSetup({ manager }, scenario) {
  if (manager === 'pip') return 'python3 -m venv "$OWN"';
  if (!['npm', 'pnpm', 'yarn', 'bun'].includes(manager)) return undefined;
  const named = scenario.manager === manager ? scenario.managerVersion : undefined;
  const version = /^[\w.-]+$/.test(named ?? '') ? named : undefined;
  if (manager === 'npm' && !version) return undefined;
  const name = manager === 'yarn' && Number.parseInt(version) > 1 ? '@yarnpkg/cli-dist' : manager;
  const install = `cd "$HOME" && npm install --global --prefix "$OWN" ${name}@${version ?? 'latest'}`;
  return manager === 'npm' ? `[ "$(npm --version)" = ${version} ] || { ${install}; }` : install;
}

async function runCommand(command, { cwd, env, log }, limitMs) {
  const output = openSync(log, 'a');
  const [program, ...args] = [...AS_USER, 'bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', command];
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', output, output], detached: true });
  const killGroup = () => {
    try {
      process.kill(-Number(child.pid), 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  };
  const interrupt = () => {
    killGroup();
    process.exit(130);
  };
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    killGroup();
  }, limitMs);
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  const [code] = await once(child, 'exit').catch(() => []);
  process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  clearTimeout(timer);
  killGroup();
  closeSync(output);
  if (timedOut) return 'timed out';
  return code === 0 ? 'passed' : 'failed';
}
