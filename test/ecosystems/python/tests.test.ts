import { describe, expect, test } from '@jest/globals';
import { planFiles } from '../../plan/plan-files.ts';

const PROJECT = '[project]\nname = "app"\nversion = "1"\n';
const UV = { 'pyproject.toml': PROJECT, 'uv.lock': '' };
const CASE = 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n';
const HASH = `--hash=sha256:${'0'.repeat(64)}`;
const PYTEST = 'python -m pytest';

const commands = (files, keys) => planFiles(files, keys).steps.map(({ command }) => command);
const app = (files) => ({ 'requirements.txt': '', 'tests/test_a.py': 'def test_a(): pass', ...files });

const DECLARATIONS = [
  ['tests/requirements.txt', 'pytest', '-r tests/requirements.txt'],
  ['dev_requirements.txt', 'pytest-cov', '-r dev_requirements.txt'],
  ['requirements/local.txt', 'pytest', '-r requirements/local.txt'],
  ['pyproject.toml', `${PROJECT}[project.optional-dependencies]\ntest = ["pytest<9"]`, "'pytest<9'"],
  ['pyproject.toml', '[tool.pdm.dev-dependencies]\ntest = ["pytest", "-e file:///a"]', 'pytest'],
  ['pyproject.toml', '[tool.tox]\nlegacy_tox_ini = """\n[testenv]\ndeps = pytest\n"""', 'pytest'],
  ['pyproject.toml', '[tool.hatch.envs.hatch-test]\nextra-dependencies = ["a"]', 'pytest a'],
  ['hatch.toml', '[envs.default]\ndependencies = ["a"]\n[envs.test]\nextra-dependencies = ["pytest"]', 'a pytest'],
  ['tox.toml', '[env_run_base]\ndeps = ["pytest", "a @ git+https://a.test/a"]', "pytest 'a @ git+https://a.test/a'"],
  ['tox.ini', '[testenv:docs]\ndeps = pytest-a\n[testenv:unittests]\nDeps:\n\tpytest\n\t; b\n\t--pre', 'pytest'],
  ['setup.cfg', '[options]\ntests_require =\n  pytest\n  a; python_version<"3"', `pytest 'a; python_version<"3"'`],
  ['setup.py', 'needed = [\n  "pytest",  # "not this"\n]\nsetup(tests_require=needed)', '-e . pytest'],
  ['setup.py', "setup(extras_require={'docs': ['a'], 'qa': ['b[c]', 'pytest']})", "-e '.[qa]'"],
  ['Pipfile', '[dev-packages]\npytest = "==8"\na = { extras = ["b"] }\nc = { path = "." }', "'pytest==8' 'a[b]'"],
  [
    'noxfile.py',
    'def lint(s):\n  s.install("ruff")\ndef tests(s):\n  s.install(\n    "pytest>=8", "-c", "c.txt", f"a=={b}", env={"A": "B"})',
    "'pytest>=8'",
  ],
];

describe.each([
  ['as typed', (text) => text],
  ['with a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('%s', (_, save) => {
  test.each(DECLARATIONS)('%s declares pytest (%#)', (file, text, added) => {
    const { steps, notices } = planFiles(app({ [file]: save(text) }));
    expect(steps.map(({ command }) => command)).toEqual([`pip install -r requirements.txt ${added}`, PYTEST]);
    expect(notices).toEqual([]);
  });
});

test.each([
  [
    'a set for tests wins over one for development',
    app({ 'requirements/development.txt': 'pytest', 'requirements/testing.txt': 'pytest' }),
    ['pip install -r requirements.txt -r requirements/testing.txt', PYTEST],
  ],
  [
    'nothing is added to an install that will do',
    app({ 'requirements.txt': 'pytest', 'tox.ini': '[testenv]\ndeps = pytest<5' }),
    ['pip install -r requirements.txt', PYTEST],
  ],
  [
    'a package that the tests import is added',
    app({ 'tests/test_a.py': `import mock\n${CASE}`, 'tox.ini': '[testenv]\ndeps = mock' }),
    ['pip install -r requirements.txt mock', 'python -m unittest discover -s tests'],
  ],
  [
    'but not from a set for something else',
    app({ 'tests/test_a.py': `import mock\n${CASE}`, 'requirements-docs.txt': 'mock' }),
    ['pip install -r requirements.txt', 'python -m unittest discover -s tests'],
  ],
  [
    'unittest is not chosen where it would miss tests',
    app({ 'tests/test_b.py': CASE }),
    ['pip install -r requirements.txt pytest', PYTEST],
  ],
  [
    'nor where it would find none',
    { 'requirements.txt': '', 'app/tests/unit/test_a.py': CASE },
    ['pip install -r requirements.txt pytest', PYTEST],
  ],
  [
    "another project's tests are left to it",
    app({ 'api/requirements.txt': '', 'api/test_b.py': 'import pytest', 'tests/requirements.txt': '' }),
    ['pip install -r requirements.txt pytest', `${PYTEST} --ignore=api`],
  ],
  [
    'and bring no runner',
    { 'requirements.txt': '', 'api/requirements.txt': '', 'api/test_b.py': 'import pytest' },
    ['pip install -r requirements.txt'],
  ],
  [
    'a script with a test function is no test',
    { 'requirements.txt': '', 'test_model.py': 'def test(model): pass' },
    ['pip install -r requirements.txt'],
  ],
  [
    'pytest is given the files that it would pass over',
    { 'requirements.txt': 'pytest', 'tests.py': CASE },
    ['pip install -r requirements.txt', `${PYTEST} tests.py`],
  ],
  [
    'Django is tested by its plugin, where that is declared',
    app({ 'manage.py': 'django', 'requirements/local.txt': 'pytest-django' }),
    ['pip install -r requirements.txt -r requirements/local.txt', PYTEST, 'python manage.py runserver'],
  ],
  [
    'a file with hashes has a call of its own',
    app({ 'requirements.txt': `a==1 ${HASH}`, 'setup.py': '' }),
    ['pip install -r requirements.txt && pip install -e . pytest', PYTEST],
  ],
  [
    'uv adds what its lockfile lacks afterwards',
    app({ ...UV, 'tox.ini': '[testenv]\ndeps = pytest' }),
    ['uv sync --locked && uv pip install pytest', `uv run --no-sync ${PYTEST}`],
  ],
  [
    "uv installs a member's group",
    app({
      ...UV,
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["a"]',
      'a/pyproject.toml': '[dependency-groups]\ntest = ["pytest"]',
    }),
    ['uv sync --locked --all-packages --group test', `uv run --no-sync ${PYTEST}`],
  ],
  [
    'text of the repository stays text',
    app({ 'tox.ini': '[testenv]\ndeps =\n pytest; $(a)\n `b`', 'pyproject.toml': '' }),
    ["pip install -r requirements.txt 'pytest; $(a)'", PYTEST],
  ],
])('%s', (_, files, expected) => {
  expect(commands(files)).toEqual(expected);
});

test.each([
  ['are not allowed', { allow: ['install'] }],
  ['are no step', { steps: [{ id: 'install', action: 'install' }] }],
])('the install is left alone where tests %s', (_, keys) => {
  const { steps, notices } = planFiles(app({}), keys);
  expect([steps[0].command, notices]).toEqual(['pip install -r requirements.txt', []]);
});

test('with scripts denied, the install stays one call', () => {
  const { steps, notices } = planFiles(app(UV), { install: { scripts: 'deny' } });
  expect(steps.map(({ command }) => command)).toEqual(['uv sync --locked']);
  expect(notices).toMatchObject([{ code: 'no-test-runner' }]);
});

test('an extension in Rust may download crates', () => {
  const groups = (backend) =>
    planFiles({ 'pyproject.toml': `[build-system]\nrequires = ["${backend}"]` }).projects[0].registryGroups;
  expect([groups('maturin>=1'), groups('setuptools')]).toEqual([['pypi', 'crates'], ['pypi']]);
});

test.each([
  [{ 'api/app.py': '' }, '', 'pip install -r requirements.txt'],
  [{ 'src/my_app/__init__.py': '' }, '', 'pip install -r requirements.txt -e .'],
  [{ 'api/app.py': '' }, '[tool.hatch.build]\npackages = ["api"]', 'pip install -r requirements.txt -e .'],
])('an app with %j is installed itself only if its back end can find its code', (files, more, command) => {
  const pyproject = `[project]\nname = "My-App"\n[build-system]\nbuild-backend = "hatchling.build"\n${more}`;
  const { steps } = planFiles({ ...files, 'pyproject.toml': pyproject, 'requirements.txt': 'flask' });
  expect(steps[0].command).toBe(command);
});
