import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runWithoutLeak } from './hold.js';
import { Machine, repository, script } from './machine.js';

const LINES = 2000;
const range = (length) => Array.from({ length }, (_, index) => index);

/** Prints numbered lines, is denied a host, changes a file and leaves a process running, all under its own name. */
function busy(name) {
  const steps = [
    script('print', `sleep 600 & seq -f '${name} %g' ${LINES}`),
    script('call', `touch ${name}; : <>/dev/tcp/${name}.stress.test/80 || true`),
  ];
  return { allow: ['script'], steps };
}

function assertWhole(machine, record, scenario) {
  const { name, verdict, steps, network, changes } = scenario;
  assert.equal(verdict, 'passed');
  const printed = machine.log(record, steps[0]).match(/^\S+ \d+$/gm);
  assert.deepEqual(
    printed,
    range(LINES).map((line) => `${name} ${line + 1}`),
  );
  assert.deepEqual(
    network.connections.map(({ host, count }) => [host, count]),
    [[`${name}.stress.test`, 1]],
  );
  assert.deepEqual(
    changes.files.map(({ path }) => path),
    [name],
  );
}

export async function scenarios({ short }) {
  const machine = new Machine();
  const names = range(short ? 10 : 50).map((index) => `s${index}`);
  const stored = () => JSON.parse(readFileSync(join(machine.state, 'runs', machine.entries('runs')[0], 'report.json')));
  const { record, seen } = await runWithoutLeak(machine, Object.fromEntries(names.map((name) => [name, busy(name)])), {
    args: ['--max-parallel', '16'],
    settled: () => assert.equal(stored().scenarios.filter(({ verdict }) => verdict === 'running').length, 1),
  });
  assert.deepEqual(
    record.scenarios.map(({ name }) => name),
    names,
  );
  for (const scenario of record.scenarios) assertWhole(machine, record, scenario);
  assert.deepEqual(await machine.json(['report', record.runId]), record);
  await machine.assertNothingLeft();
  return `${names.length} scenarios, up to 16 at a time, in ${seen.peakMB} MB`;
}

export async function store({ short }) {
  const machine = new Machine();
  const projects = range(short ? 2 : 8).map((index) => repository({ [`p${index}`]: busy(`p${index}`) }));
  const runAllBeside = async (command) => {
    const progress = { over: false };
    const runThrice = async (cwd) => [
      await machine.json(['run'], cwd),
      await machine.json(['run'], cwd),
      await machine.json(['run'], cwd),
    ];
    const meddle = async () => {
      while (!progress.over) await command();
    };
    const runs = Promise.all(projects.map(runThrice)).finally(() => (progress.over = true));
    return (await Promise.all([runs, meddle()]))[0].flat();
  };

  const records = await runAllBeside(async () => {
    await machine.json(['clean']);
    const verdicts = (await machine.json(['list'])).map(({ verdict }) => verdict);
    assert.deepEqual(
      verdicts.filter((verdict) => verdict !== 'running' && verdict !== 'passed'),
      [],
    );
  });
  assert.deepEqual(new Set(machine.entries('runs')), new Set(records.map(({ runId }) => runId)));
  for (const record of records) assertWhole(machine, record, record.scenarios[0]);
  await machine.assertNothingLeft();

  // A run in progress must survive even this. Its exit code says so.
  await runAllBeside(() => machine.start(['clean', '--all']).ended);
  await machine.json(['clean', '--all']);
  assert.deepEqual(machine.entries('runs'), []);
  await machine.assertNothingLeft();
  return `${2 * records.length} runs by ${projects.length} processes, beside \`list\`, \`clean\` and \`clean --all\``;
}
