import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, cliJson, runScenario, scenarioRepo, script, startCli } from '../support/cli.ts';
import { marker, processesWith, until } from '../support/processes.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch } from '../support/scratch.ts';
import { cliOnTerminal } from '../support/terminal.ts';
import { describeWith } from '../support/tools.ts';

const keep = (scenario, { args = [], ...options } = {}) =>
  runScenario(scenario, { args: ['--keep', ...args], ...options });
const inShell = ({ stateDir }, command, { args = [], ...options } = {}) =>
  cli(['shell', ...args, '--', 'bash', '-c', command], { stateDir, ...options });
const errorOf = async ({ stateDir }, ...args) =>
  (({ code, stdout }) => ({ exit: code, ...JSON.parse(stdout).error }))(
    await cli(['shell', '--json', ...args, '--', 'true'], { stateDir }),
  );
const evidenceOf = ({ runDir }) =>
  execFileSync('find', ['.', '-type', 'f', '!', '-name', '.owner', '-printf', '%p %s %T@\n'], {
    cwd: runDir,
  }).toString();
const STRIPE = `node -e "fetch('https://api.stripe.com/v1/ping').then((r) => r.text(), () => 'refused').then(console.log)"`;

describeWith(['git', 'bwrap'], 'shell -- COMMAND', () => {
  test("has the failed step's folder, files and variables, passes input and the exit code, and leaves the evidence", async () => {
    const steps = [
      {
        id: 'bad',
        action: 'script',
        run: 'echo made | tee file ~/file /tmp/file; false',
        directory: 'web',
        env: { B: '2' },
      },
      { id: 'later', action: 'script', run: 'true', env: { B: '3' } },
    ];
    const run = await keep({ allow: ['script'], env: { A: '1' }, steps }, { files: { 'web/a': '' } });
    const before = evidenceOf(run);
    const word = marker();
    const command = `(exec -a ${word} sleep 1000) & echo $A$B $(cat file ~/file /tmp/file /dev/stdin); printf '\\033[6n'; exit 7`;
    const { child, done } = startCli(['shell', '--', 'bash', '-c', command], { stateDir: run.stateDir, stdio: 'pipe' });
    child.stdin.end('piped');
    const { code, stdout, stderr } = await done;
    expect([code, stdout]).toEqual([7, '12 made made made piped\n']);
    expect(stderr).toMatch(/^In main of run \S+, at \/firstrun\/work\/\S+\/web, with .* its step bad\.\n$/);
    expect([processesWith(word), evidenceOf(run)]).toEqual([[], before]);
    expect(run.stderr).toContain(`firstrun shell ${run.record.runId}`);

    const json = await cli(['shell', `${run.record.runId}/main`, '--json', '--', 'no-such-program'], {
      stateDir: run.stateDir,
    });
    expect(JSON.parse(json.stdout)).toEqual({ runId: run.record.runId, scenario: 'main', step: 'bad', exitCode: 127 });
  });

  test('has the policy that the run had, whatever the clone now says', async () => {
    const widen = `echo '{"scenarios":{"main":{"providers":{"stripe":"fake"}}}}' >.github/firstrun.yml`;
    const run = await keep(script(widen, { filesystem: { 'deny-write': ['fixed'] } }), { files: { fixed: '' } });
    const { stdout, stderr } = await inShell(run, `${STRIPE}; touch fixed; find /firstrun -name sandbox.json`);
    expect(stdout).toMatch(/^refused\n.*Read-only file system\n$/);
    expect(stderr).toContain('api.stripe.com');
  });

  test('has the faked providers, the resources and the mirrors', async () => {
    const [data, other] = [scratch({ seed: 'seed\n' }), makeRepo({ theirs: '' })];
    const scenario = script('echo added >>$DATA/seed', {
      providers: { stripe: { mode: 'fake', replies: [{ path: '/v1/ping', body: 'pong' }] } },
      resources: { data: { type: 'fs-directory', path: data, access: 'write' } },
      env: { DATA: { resource: 'data' } },
      clone: [other],
    });
    const run = await keep(scenario, { args: ['--scope', data, '--scope', other] });
    const { stdout } = await inShell(
      run,
      `${STRIPE}; cat $DATA/seed; git clone -q file://${other} /tmp/copy; ls /tmp/copy`,
    );
    expect(stdout).toMatch(/pong.*\nseed\nadded\ntheirs\n$/);
  });

  test('takes nothing from a step that was blocked', async () => {
    const run = await keep({ allow: ['script'], steps: [{ action: 'install', run: 'true', env: { A: '1' } }] });
    const { stdout, stderr } = await inShell(run, 'echo "[$A]"');
    expect([stdout, stderr]).toEqual(['[]\n', expect.stringContaining('no network, as no step ran')]);
  });

  test("has what a README's earlier lines exported", async () => {
    const readme = '# Setup\n\n```sh\nexport WHO=reader\nnpm install\nnpm test\n```\n';
    const files = { 'README.md': readme, 'package.json': { scripts: { test: 'exit 1' } } };
    const run = await keep({ allow: ['install', 'test'], steps: 'readme' }, { files });
    expect((await inShell(run, 'echo $WHO')).stdout).toBe('reader\n');
  });

  test('stores no secret, and asks for each again', async () => {
    const [value, login] = [marker(), marker()];
    const folder = scratch({ rc: `token=${login}\n` });
    const home = { files: { '.config/rc': join(folder, 'rc') } };
    const options = { args: ['--secret', 'TOKEN'], env: { TOKEN: value } };
    const scenario = script('true', { secrets: { KEY: 'TOKEN' }, env: { COPY: `a ${value}` }, home });
    const run = await keep(scenario, { ...options, args: [...options.args, '--scope', folder] });
    expect(await errorOf(run)).toMatchObject({ code: 'out-of-scope', help: expect.stringContaining('--secret TOKEN') });
    expect((await inShell(run, 'echo $KEY; cat ~/.config/rc', options)).stdout).toBe(`${value}\ntoken=${login}\n`);
    const holders = execFileSync('grep', ['-rlF', '-e', value, '-e', login, run.stateDir]).toString();
    expect(holders).toMatch(/^\S+\/\.github\/firstrun\.yml\n$/);
  });

  test('follows no link that was left in the kept folders, or put in place of a shared path', async () => {
    const [shared, decoy] = [scratch({ 'in/rc': 'shared\n' }), scratch()];
    const scenario = script('true', {
      filesystem: { 'allow-read': [join(shared, 'in')] },
      home: { files: { '.config/rc': join(shared, 'in/rc') } },
    });
    const run = await keep(scenario, { args: ['--scope', shared] });
    const disk = join(run.scenario.kept, 'disk');
    for (const path of ['home/.config', 'read-only', ...readdirSync(join(disk, 'tmp')).map((name) => `tmp/${name}`)]) {
      rmSync(join(disk, path), { recursive: true });
      symlinkSync(decoy, join(disk, path));
    }
    const { stdout } = await inShell(run, `cat ~/.config/rc ${shared}/in/rc; test -L ~/.config || echo real`);
    expect([stdout, readdirSync(decoy)]).toEqual(['shared\nshared\nreal\n', []]);

    renameSync(join(shared, 'in'), join(shared, 'moved'));
    symlinkSync('moved', join(shared, 'in'));
    expect(await errorOf(run)).toMatchObject({
      code: 'out-of-scope',
      message: expect.stringContaining('no longer leads'),
    });
  });

  test('holds the run against clean and a second shell, until a signal ends it', async () => {
    const run = await keep(script('true'));
    const word = marker();
    const { child, output, done } = startCli(['shell', '--', 'bash', '-c', `echo up; exec -a ${word} sleep 1000`], {
      stateDir: run.stateDir,
    });
    await until(() => output.stdout === 'up\n');
    await cli(['clean', '--all'], { stateDir: run.stateDir });
    expect(existsSync(run.scenario.kept)).toBe(true);
    expect((await errorOf(run)).message).toContain('is in use');
    child.kill('SIGTERM');
    expect([(await done).code, processesWith(word)]).toEqual([143, []]);
    await cli(['clean', '--all'], { stateDir: run.stateDir });
    expect(existsSync(run.scenario.kept)).toBe(false);
  });

  test('ends when its reader has gone', async () => {
    const { child, output, done } = startCli(['shell', '--', 'yes'], {
      stateDir: (await keep(script('true'))).stateDir,
    });
    await until(() => output.stdout);
    child.stdout.destroy();
    expect((await done).code).toBe(143);
  });

  test('says why a run cannot be opened, and what to do', async () => {
    const cwd = scenarioRepo(script('true'));
    for (const [args, message] of [
      [['run'], 'was not kept'],
      [['plan', '--keep'], 'is a plan'],
      [['run', '--keep', '--isolation', 'observed'], 'had no sandbox'],
      [['run', '--keep', '--ref', 'absent'], 'ended before it had a sandbox'],
    ]) {
      const error = await errorOf(await cli(args, { cwd }));
      expect(error).toMatchObject({ exit: 2, code: 'not-kept', message: expect.stringContaining(message) });
    }
    const two = makeRepo({ '.github/firstrun.yml': { scenarios: { a: script('true'), b: script('true') } } });
    const run = await cliJson(['run', '--keep'], { cwd: two });
    expect((await errorOf(run)).help).toContain('--scenario a (passed), --scenario b');
    expect((await errorOf(run, run.record.runId, 'ls')).help).toContain('Put -- before');
    expect((await cli(['shell', '--scenario', 'b'], { stateDir: run.stateDir })).stderr).toContain('needs a terminal');
    rmSync(run.scenario.kept, { recursive: true });
    expect(await errorOf(run, '--scenario', 'a')).toMatchObject({ code: 'pruned-run' });
  });
});

describeWith(['git', 'bwrap', 'perl', 'python3'], 'shell on a terminal', () => {
  test('has the window size, Ctrl-C and job control, and restores the terminal', async () => {
    const terminal = cliOnTerminal(['shell'], await keep(script('true')));
    const word = marker();
    await terminal.shows('firstrun:/firstrun/work/');
    terminal.type('echo $TERM $(stty size)\r');
    await terminal.shows('xterm 24 80\r\n');
    terminal.resize(30, 100);
    terminal.type(`until [ "$(stty size)" = "30 100" ]; do :; done; (exec -a ${word} sleep 1000)\r`);
    await until(() => processesWith(word).length > 0);
    terminal.type('\x1a');
    await terminal.shows('Stopped');
    terminal.type('fg\r');
    await until(() => processesWith(word)[0].state === 'S');
    terminal.type('\x03');
    await until(() => processesWith(word).length === 0);
    terminal.type(`(exec -a ${word} sleep 1000) & printf 'a\\vb\\n' | tr '\\v' '\\n'; exit 3\r`);
    const { screen, ...end } = await terminal.done;
    expect([end, processesWith(word)]).toEqual([{ code: 3, restored: true, typed: '' }, []]);
    expect(screen).toContain('a\r\nb\r\n');
    expect(screen).toMatch(/Left the sandbox\.\r\n$/);
  });

  test("neither TIOCSTI nor a query reaches the user's terminal", async () => {
    // Where the kernel allows TIOCSTI, the keys arrive on the sandbox's own terminal.
    const attempt = `
      open(my $tty, '+<', '/dev/tty') or die;
      for my $handle (*STDIN, *STDOUT, *STDERR, $tty) { for (split //, "ls\\n") { my $key = $_; ioctl($handle, 0x5412, $key) } }
      print "\\e[6n\\e]52;c;?\\a\\e[1mtried ", join(' ', glob('/dev/pts/*'), grep { -e } '/dev/console'), "\\n";`;
    const terminal = cliOnTerminal(['shell', '--', 'perl', '-e', attempt], await keep(script('true')));
    const { screen, ...end } = await terminal.done;
    expect(end).toEqual({ code: 0, restored: true, typed: '' });
    expect(screen).toContain('\x1b[1mtried /dev/pts/0 /dev/pts/ptmx\r\n');
    expect(screen).not.toMatch(/\[6n|\]52/);
  });

  test('a signal restores the terminal too', async () => {
    const terminal = cliOnTerminal(['shell'], await keep(script('true')));
    await terminal.shows('firstrun:/firstrun/work/');
    terminal.signal(1);
    expect(await terminal.done).toMatchObject({ code: 129, restored: true });
  });
});
