import { execSync } from 'node:child_process';
import { PROJECTS } from './projects.js';
import { interleave, ratio } from './statistics.js';
import { commit, firstrun, remove, scratch, timed } from './workplace.js';

const SCENARIO = 'scenarios: { bench: { allow: [install, test], require: [install, test] } }\n';

/** A measure for each manager. The packages come from this machine's registries. */
export const installs = Object.fromEntries(
  Object.entries(PROJECTS).map(([manager, project]) => [manager, (pairs = 5) => install(manager, project, pairs)]),
);

async function install(manager, { files, lock, setUp, warm: most }, pairs) {
  const folder = scratch({ ...files, '.github/firstrun.yml': SCENARIO });
  if (lock) execSync(lock, { cwd: folder, stdio: 'ignore' });
  commit(folder);
  const state = scratch();
  const { steps } = (await firstrun(folder, { state })).scenario;
  const ran = steps.filter(({ status }) => status === 'passed');
  const commands = [setUp ?? [], ran.map(({ command }) => command)].flat();

  const { bare, cold, off, warm } = await interleave(pairs, {
    bare: () => runBare(folder, commands),
    cold: async () => (await firstrun(folder)).ms,
    off: async () => (await firstrun(folder, { flags: ['--no-cache'] })).ms,
    async warm() {
      const { ms, scenario } = await firstrun(folder, { state });
      if (!scenario.cache?.restored) throw new Error(`the cache did not serve ${manager}'s warm run`);
      return ms;
    },
  });
  return [
    ratio(`${manager}: clone, install and test, cold, to bare`, cold, bare, { most: 1.05 }),
    ratio(`${manager}: the same with a warm cache, to bare and cold`, warm, bare, { most }),
    ratio(`${manager}: filling the cache, to --no-cache`, cold, off, { most: 1.03 }),
  ];
}

// With every cache empty, and with the variables that spare a step work. Removal is not timed.
async function runBare(source, commands) {
  const [cwd, temp] = [scratch(), scratch()];
  const env = {
    ...process.env,
    CI: 'true',
    TMPDIR: temp,
    XDG_CACHE_HOME: `${temp}/cache`,
    XDG_DATA_HOME: `${temp}/data`,
    MAVEN_OPTS: `-Dmaven.repo.local=${temp}/maven`,
    npm_config_cache: `${temp}/npm`,
    npm_config_update_notifier: 'false',
  };
  const script = ['git clone --quiet --depth 1 "file://$0" .', ...commands].join(' && ');
  const { ms } = await timed('bash', ['-c', script, source], { cwd, env });
  for (const folder of [cwd, temp]) remove(folder);
  return ms;
}
