import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { scratch } from '../../support/scratch.ts';
import { FILE, makeHandler } from './harness.ts';

const read = (definition, options) => makeHandler(definition, options).handler.lifecycleSteps();
const image = 'localhost/any:1';

describe('lifecycle commands', () => {
  test('become steps in order, from a file as an editor saves it', () => {
    const lines = [
      '\uFEFF{ // comment',
      `"image": "${image}", "name": "App", "privileged": false, "mounts": [],`,
      '"postAttachCommand": "echo ${containerWorkspaceFolder} ${HOME}",',
      '"postCreateCommand": { "a b": "npm ci", "a.b": ["echo", "it\'s $x"], "none": "" },',
      '"onCreateCommand": ["make", "setup"], "updateContentCommand": "make", "postStartCommand": "true",',
      '}',
    ];
    const { steps, notices } = read(lines.join('\r\n'));
    expect(steps.map(({ id, action, run, place }) => [id, action, run, place.line])).toEqual([
      ['dev-onCreate', 'install', 'make setup', 5],
      ['dev-updateContent', 'install', 'make', 5],
      ['dev-postCreate-a-b', 'install', 'npm ci', 4],
      ['dev-postCreate-a-b-2', 'install', `echo 'it'\\''s $x'`, 4],
      ['dev-postStart', 'script', 'true', 5],
      ['dev-postAttach', 'script', 'echo /workspaces/app ${HOME}', 3],
    ]);
    expect(steps.every((step) => step.in === 'dev' && step.place.file === FILE)).toBe(true);
    expect(notices).toEqual([]);
  });

  test('are found in .devcontainer.json, or where `path` says', () => {
    const files = {
      '.devcontainer.json': { image, postStartCommand: 'a' },
      'b.json': { image, postStartCommand: 'b' },
    };
    expect(read(undefined, { files }).steps[0].run).toBe('a');
    expect(read(undefined, { files, spec: { path: './b.json' } }).steps[0].run).toBe('b');
  });
});

test('what is not honoured is stated', () => {
  const { steps, notices } = read(
    {
      build: { dockerfile: 'Dockerfile', cacheFrom: 'x' },
      features: { node: {} },
      forwardPorts: [3000],
      runArgs: ['--init', '--pids-limit=9'],
      mounts: ['source=cache,target=/cache,type=volume', { type: 'tmpfs', target: '/x' }],
      remoteUser: 'node',
      postCreateCommand: 'echo ${localEnv:TOKEN}-${localEnv:MODE:dev}',
    },
    { files: { '.devcontainer/Dockerfile': 'FROM scratch' }, env: { TOKEN: 'secret' } },
  );
  expect(steps[0].run).toBe('echo -dev');
  expect(notices.map(({ message }) => message.split(' ')[0].replaceAll('`', ''))).toEqual(
    'features forwardPorts runArgs mounts remoteUser build.cacheFrom ${localEnv:TOKEN} ${localEnv:MODE}'.split(' '),
  );
});

describe('refuses', () => {
  test.each([
    [{ initializeCommand: 'true' }, '`initializeCommand` in .devcontainer/devcontainer.json is refused'],
    [{ privileged: true }, /`privileged`.* is refused/],
    [{ workspaceMount: 'source=/a,target=/b,type=bind' }, /`workspaceMount`.* is refused/],
    [{ mounts: 'source=/a,target=/b,type=bind' }, /`mounts`.* is refused/],
    [{ mounts: [{ source: '/a', target: '/b', type: 'bind' }] }, /`mounts`.* is refused/],
    [{ capAdd: ['SYS_PTRACE'] }, /`capAdd`.* is refused/],
    [{ dockerComposeFile: 'compose.yml' }, /`dockerComposeFile`.* is refused/],
    [{ runArgs: ['-v/a:/b'] }, 'holds -v,'],
    [{ runArgs: '--init --privileged' }, 'holds --privileged,'],
    ...['--network', '--device', '--cap-add', '--pid'].map((name) => [{ runArgs: [`${name}=x`] }, `holds ${name},`]),
    [{ build: { options: ['--volume=/a:/b'] } }, /`build.options`.* is refused/],
    [{ image: 'oci-archive:/a.tar' }, 'is not the name of an image'],
    [{ image: '--help' }, 'is not the name of an image'],
    [{ image: undefined }, 'is not the name of an image'],
    [{ workspaceFolder: '/a:/b' }, 'is no place to mount the clone'],
    [{ workspaceFolder: '/a/../proc' }, 'is no place to mount the clone'],
    [{ containerEnv: ['A=b'] }, 'is not an object'],
    [{ remoteEnv: { 'A;b': 'c' } }, 'is not a variable'],
    [{ postCreateCommand: { a: [1] } }, /`postCreateCommand.a`.* is not a command/],
    [{ build: { dockerfile: '../../Dockerfile' } }, 'is not a file inside the repository'],
    [{ dockerFile: 'Dockerfile', context: '../..' }, 'is not a directory inside the repository'],
    [{ build: { dockerfile: 'Dockerfile', args: { 'A=': 'b' } } }, 'is not a variable'],
    [{ build: { dockerfile: 'Dockerfile', args: { BASE: 'dir:/a' } } }, "from the runner's files (dir:)"],
  ])('%j', (keys, message) => {
    const attempt = () => read(Object.assign({ image }, keys), { files: { '.devcontainer/Dockerfile': 'FROM $BASE' } });
    expect(attempt).toThrow(message);
    expect(attempt).toThrow(
      expect.objectContaining({ name: 'UserError', place: expect.objectContaining({ file: FILE }) }),
    );
  });

  test.each([
    ['broken', '{\n"image" 1}', 'is not JSON with comments'],
    ['a list', '[]', 'does not hold an object'],
    ['bottomless', '['.repeat(200_000), 'is nested more than 100 deep'],
    ['bottomless behind stray brackets', '[1},'.repeat(200_000), 'is nested more than 100 deep'],
    ['huge', ' '.repeat(1_000_001), 'is larger than 1MB'],
    ['missing', undefined, 'has no file .devcontainer/devcontainer.json or .devcontainer.json'],
  ])('a file that is %s', (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('links out of the clone', () => {
    const outside = scratch({ 'dev.json': { image } });
    const linked = makeHandler({ image }, { spec: { path: 'out/dev.json' } });
    symlinkSync(outside, join(linked.folders.repo, 'out'));
    expect(() => linked.handler.lifecycleSteps()).toThrow('has no file out/dev.json');
    expect(linked.handler.projectAccess('read').allowed).toBe(false);

    const built = makeHandler(
      { build: { dockerfile: '../Dockerfile', context: '../out' } },
      { files: { Dockerfile: '' } },
    );
    symlinkSync(outside, join(built.folders.repo, 'out'));
    expect(() => built.handler.lifecycleSteps()).toThrow('is not a directory inside the repository');
  });
});

test('projectAccess holds the path against the repository and the action against `access`', () => {
  const decide = (spec, action) => makeHandler(undefined, { spec }).handler.projectAccess(action);
  expect(decide({}, 'write').allowed).toBe(true);
  expect(decide({ access: 'read' }, 'read').allowed).toBe(true);
  expect(decide({ access: 'read' }, 'write').allowed).toBe(false);
  expect(decide({ path: '../x.json' }, 'read')).toEqual({
    allowed: false,
    reason: '../x.json leads out of the repository',
  });
});

test('a machine without a working engine is told so', async () => {
  const create = (PATH) => makeHandler({ image }, { env: { PATH } }).handler.createSandbox();
  await expect(create(scratch())).rejects.toThrow('needs podman or Docker, and neither is on PATH');
  const broken = scratch({ docker: '#!/bin/sh\necho no daemon >&2; exit 1' });
  await expect(create(broken)).rejects.toThrow('docker does not answer: no daemon');
});
