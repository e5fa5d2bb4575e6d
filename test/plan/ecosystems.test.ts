import { describe, expect, test } from '@jest/globals';
import { openTree } from '../../src/files/tree.ts';
import { classifyCommand } from '../../src/plan/classify.ts';
import { planScenario } from '../../src/plan/plan.ts';
import { applyScriptPolicy } from '../../src/plan/script-policy.ts';
import { scratch } from '../support/scratch.ts';
import { mismatchesOn, planFiles, scenarioWith } from './plan-files.ts';

const PROJECT = '[project]\nname = "app"\nversion = "1"\n';

describe('detection', () => {
  test('reads a pyproject.toml with a byte order mark and CRLF', () => {
    const files = {
      'pyproject.toml': `\uFEFF${PROJECT}dependencies = ["uvicorn[standard]"]`.replaceAll('\n', '\r\n'),
      'uv.lock': '',
      'app/main.py': 'app = FastAPI()',
    };
    expect(planFiles(files).steps.map(({ command }) => command)).toEqual([
      'uv sync --locked',
      'uv run --no-sync uvicorn app.main:app',
    ]);
  });

  test('a Python project beside another is named with its manager', () => {
    const { notices, missing } = planFiles({ 'go.mod': '', 'pyproject.toml': '[tool.poetry]' });
    expect(notices[0].help).toContain('projects: all');
    expect(missing).toContainEqual(expect.objectContaining({ code: 'project-not-run', manager: 'poetry' }));
  });

  test.each([
    ['stable', 0],
    ['1.80', 0],
    ['1.8', 1],
  ])('without rustup, the toolchain %s gives %d notices', async (channel, count) => {
    const files = { 'Cargo.toml': '', 'Cargo.lock': '', 'rust-toolchain': channel };
    expect(await toolchainNotices(files, { rustc: '1.80.0' })).toHaveLength(count);
  });

  test('install.manager picks among ecosystems, and the others are named', () => {
    const files = { 'package.json': {}, 'go.mod': 'module a', 'requirements.txt': '' };
    const plan = planFiles(files, { install: { manager: 'pip', scripts: 'allow' } });
    expect(planFiles(files).projects[0].manager).toBe('npm');
    expect(plan.projects[0]).toMatchObject({ manager: 'pip', registryGroups: ['pypi'] });
    expect(plan.notices).toMatchObject([
      { code: 'several-ecosystems', message: expect.stringContaining('package.json, go.mod') },
    ]);
  });

  test('a broken manifest is named with its line', () => {
    expect(() => planFiles({ 'Cargo.toml': '[package]\nname = oops' })).toThrow(
      expect.objectContaining({ place: { file: 'Cargo.toml', line: 2 } }),
    );
  });

  test.each([
    [{ 'pyproject.toml': `${PROJECT}requires-python = ">=3.12,<4"` }, 'Python >=3.12,<4'],
    [{ 'pyproject.toml': `${PROJECT}requires-python = "~=3.9"`, '.python-version': '3.11\r\n' }, undefined],
    [{ 'requirements.txt': '', '.python-version': '3.13\n' }, 'Python 3.13'],
    [{ 'go.mod': 'go 1.21\ntoolchain go1.23.4' }, 'Go 1.23.4'],
    [{ 'pyproject.toml': `${PROJECT}requires-python = ">=3.8,!=3.11.*"` }, 'Python >=3.8,!=3.11.*'],
    [{ 'pyproject.toml': `${PROJECT}requires-python = "==3.11.*"` }, undefined],
    [{ 'go.mod': 'go 1.22' }, undefined],
    [{ 'Cargo.toml': '[package]\nrust-version = "1.85"' }, 'Rust 1.85'],
    [{ 'Cargo.toml': '', 'rust-toolchain': 'nightly\n' }, 'Rust nightly'],
    [{ 'Cargo.toml': '', 'rust-toolchain': 'stable\n' }, undefined],
  ])('toolchain of %j', async (files, wanted) => {
    const versions = { python3: '3.11.7', go: '1.22.1', rustc: '1.80.0' };
    const rustup = scratch({ 'toolchains/stable-x86_64-unknown-linux-gnu/x': '' });
    const notices = await toolchainNotices(files, versions, { RUSTUP_HOME: rustup });
    expect(notices.filter(({ code }) => code === 'toolchain-mismatch').map(({ message }) => message)).toEqual(
      (wanted ? [wanted] : []).map((text) => expect.stringContaining(text)),
    );
  });
});

test.each([
  ...[
    'uv sync',
    'uv --directory a pip install x',
    'pip3 install x',
    'python3.12 -m pip install x',
    '.venv/bin/pip install x',
    'poetry install',
    'poetry run pip install x',
    'cargo +nightly fetch',
    'go mod download',
    'go install a.test/x@latest',
  ].map((command) => [command, 'install']),
  ...[
    'uvicorn a:app',
    'flask --app a run',
    './manage.py runserver',
    'python -m http.server',
    'python -m uvicorn a:app',
    'uv run --no-sync python manage.py runserver',
    'uv run -m http.server',
    'poetry run flask run',
  ].map((command) => [command, 'launch']),
  ...[
    'cargo build',
    'go test ./...',
    'go install ./cmd/a',
    'uv run pytest -m slow',
    'pip list',
    'pip install --help',
    'python -m pytest',
    'python manage.py migrate',
  ].map((command) => [command, '']),
])('%s needs "%s"', (command, needs) => {
  const effects = classifyCommand(command, '.', openTree(scratch()));
  expect(['install', 'launch'].filter((action) => effects[action]).join()).toBe(needs);
});

describe('install.scripts is refused where it cannot be kept', () => {
  const install = { scripts: 'deny' };
  const uv = (lock, rest = '') => ({ 'pyproject.toml': PROJECT + rest, 'uv.lock': lock });
  test.each([
    [{ 'requirements.txt': '-r more.txt', 'more.txt': 'a @ git+https://git.test/a' }, undefined, 'a comes as source'],
    [{ 'requirements.txt': '--no-binary a\na' }, undefined, '--no-binary in requirements.txt:1'],
    [{ 'requirements.txt': './lib' }, undefined, './lib comes as source'],
    [{ 'setup.py': '' }, undefined, 'the project itself'],
    [{ 'requirements.txt': '' }, 'pip install --no-binary :all: a', '--no-binary may change'],
    [{ 'requirements.txt': '' }, 'pip install a && ./more.sh', 'more than one plain call'],
    [uv('[[package]]\nname = "a"\nsource = { git = "https://git.test/a" }'), undefined, 'a comes as source'],
    [uv('', 'dynamic = ["version"]'), undefined, 'dynamic metadata'],
    [{ 'pyproject.toml': '[tool.poetry]' }, undefined, 'without a readable poetry.lock'],
    [
      { 'pyproject.toml': '[tool.poetry.requires-plugins]\nx = "*"', 'poetry.lock': '' },
      undefined,
      'the Poetry plugin x',
    ],
    [{ 'requirements.txt': '-r gone.txt' }, undefined, 'gone.txt is not in the repository'],
    [{ ...uv(''), '.python-version': './bin/python' }, undefined, 'named by its path'],
    [
      { ...uv(''), '.venv/pyvenv.cfg': '', '.git/index': '.venv/pyvenv.cfg\0' },
      undefined,
      'committed virtual environment',
    ],
    [{ 'pyproject.toml': '[tool.poetry]', 'poetry.lock': '', '.poetry/plugins/a.py': '' }, undefined, 'Poetry plugins'],
    [{ 'go.mod': '' }, 'go generate', 'the step is not'],
  ])('%j, %s', (files, run, reason) => {
    const { steps } = planFiles(files, { install, steps: [{ id: 'install', action: 'install', run }] });
    expect(steps[0].blocked).toEqual({
      code: 'script-policy',
      reason: expect.stringContaining(reason),
      help: expect.stringContaining('scripts: allow'),
    });
  });

  test('Cargo', () => expect(() => planFiles({ 'Cargo.toml': '' }, { install })).toThrow('cannot be kept with Cargo'));
});

test.each([
  ['[tool.poetry]\nbuild = "make.py"', 'poetry install --no-root'],
  ['[tool.poetry]', 'poetry install'],
])('with scripts denied, %j is installed by `%s`', (pyproject, command) => {
  const tree = openTree(scratch({ 'pyproject.toml': pyproject, 'poetry.lock': '' }));
  const scenario = scenarioWith({ install: { scripts: 'deny' } });
  const { steps } = planScenario(scenario, tree, {});
  expect(applyScriptPolicy(steps[0], scenario, tree)).toMatchObject({ command, mayRunCode: false });
});

function toolchainNotices(files, versions, env = {}) {
  return mismatchesOn(versions, openTree(scratch(files)), scenarioWith(), env);
}
