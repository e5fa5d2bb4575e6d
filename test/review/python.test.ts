import { expect, test } from '@jest/globals';
import { inspectPython } from '../../src/ecosystems/python/review/inspect.ts';
import { openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';
import { worded } from './worded.ts';

const INDEX = 'https://mirror.test/simple';
const COMMIT = 'a'.repeat(40);
const PROJECT = '[project]\nname = "app"\nversion = "1"\n';

function inspect(manager, files, more = {}) {
  return worded(
    inspectPython({
      tree: openTree(scratch(files)),
      home: openTree(scratch()),
      project: { manager, root: '.' },
      env: {},
      runner: { env: { PIP_INDEX_URL: INDEX, UV_DEFAULT_INDEX: INDEX } },
      ...more,
    }),
  );
}
const sources = ({ packages }) => packages.map(({ name, source, pinned }) => [name, source, pinned]);
const built = ({ scripts }) => scripts.map((script) => script.package);

const PAGES = {
  [`${INDEX}/both/`]: ['both-1.0.tar.gz', 'both-1.0-py3-none-any.whl'],
  [`${INDEX}/source/`]: ['source-1.0.tar.gz'],
  [`${INDEX}/wheel/`]: ['wheel-1.0-py3-none-any.whl'],
  [`${INDEX}/abi/`]: ['abi-1.0.tar.gz', 'abi-1.0-cp311-cp311-any.whl'],
  [`${INDEX}/private/`]: 401,
  'https://extra.test/far/': ['far-1.0.zip'],
};
const registry = {
  async get(url) {
    if (url.includes('/down/')) throw new Error('socket hang up');
    const page = PAGES[url] ?? 404;
    if (typeof page === 'number') return { status: page };
    return { status: 200, body: Buffer.from(page.map((file) => `<a href="/f/${file}#sha256=0">`).join('')) };
  },
};

test.each([
  ['pip', "pip install -e '.[qa]'", '[project.optional-dependencies]\nqa = ["a @ git+https://a.test/a"]'],
  ['uv', 'uv sync --group qa', '[dependency-groups]\nqa = ["a @ git+https://a.test/a"]'],
  [
    'poetry',
    'poetry install --with qa',
    '[tool.poetry.group.qa]\noptional = true\ndependencies.a.git = "https://a.test/a"',
  ],
])('%s is reviewed with what its command adds', async (manager, command, table) => {
  const found = await inspect(manager, { 'pyproject.toml': PROJECT + table }, { step: { command, directory: '.' } });
  expect(sources(found)).toContainEqual(['a', 'git', false]);
});

test.each([
  ['both==1\nwheel', [], undefined],
  ['source', ['source'], undefined],
  ['--no-binary both\nboth==1.0.0', ['both'], undefined],
  ['--extra-index-url https://extra.test/\nfar==1', ['far'], undefined],
  ['both>=1', [], 'their version is not fixed: both'],
  ['both==2', [], 'no files are listed for their version: both'],
  ['abi==1', [], 'their wheels fit only some versions of Python: abi'],
  ['private', [], 'the index answered 401: private'],
  ['down', [], 'the index could not be asked (socket hang up): down'],
])('the index tells what %j builds', async (text, names, doubt) => {
  const found = await inspect('pip', { 'requirements.txt': text }, { registry });
  expect(built(found)).toEqual(names);
  expect(found.unseen.filter((sentence) => sentence.startsWith('Whether'))).toEqual(
    (doubt ? [doubt] : []).map((words) => expect.stringContaining(words)),
  );
});

test.each([
  ['poetry', { 'pyproject.toml': '[tool.poetry.dependencies]\npython = "*"\na = "^1"' }, 'There is no lockfile'],
  ['pip', { 'requirements.txt': './a-1-py3-none-any.whl' }, 'There is no lockfile'],
  ['pip', { 'pyproject.toml': `${PROJECT}dynamic = ["dependencies"]` }, 'dynamic metadata declare are not listed'],
  ['pip', { 'pyproject.toml': '[build-system]', 'setup.cfg': '' }, 'dynamic metadata declare are not listed'],
])('%s: what %j leaves open is said', async (manager, files, words) => {
  expect((await inspect(manager, files)).unseen).toContainEqual(expect.stringContaining(words));
});

test("without a lockfile, the tools' own tables give the sources", async () => {
  const uv = await inspect('uv', {
    'pyproject.toml': `${PROJECT}dependencies = ["my-git", "member", "far"]
[tool.uv.sources]
My_Git = { git = "https://git.test/a", rev = "${COMMIT}" }
member = { workspace = true }
far = { url = "https://files.test/far-1.tar.gz" }`,
  });
  expect(sources(uv)).toEqual([
    ['my-git', 'git', true],
    ['far', 'url', false],
  ]);
  expect(built(uv)).toEqual(['far', 'my-git']);

  const poetry = await inspect('poetry', {
    'pyproject.toml': '[tool.poetry.dependencies]\nlib = { path = "lib" }',
    'lib/setup.py': '',
  });
  expect(poetry.scripts).toMatchObject([{ file: 'lib/setup.py' }]);
});

test('poetry.lock: each kind of source, also with the files at the end', async () => {
  const entry = (name, source = '') =>
    `[[package]]\nname = "${name}"\nversion = "1"\n${source && `source = { ${source} }`}\n`;
  const found = await inspect('poetry', {
    'pyproject.toml': '[tool.poetry]\nbuild = { script = "make.py" }',
    'make.py': '',
    'poetry.toml': '[installer]\nno-binary = "Forced"',
    'vendor/c-1.tar.gz': '',
    'poetry.lock': [
      entry('a', `type = "git", url = "https://git.test/a", resolved_reference = "${COMMIT}"`),
      entry('b', 'type = "url", url = "https://files.test/b-1-py3-none-any.whl"'),
      entry('c', 'type = "file", url = "vendor/c-1.tar.gz"'),
      entry('forced'),
      '[metadata]\nlock-version = "1.1"\n[metadata.files]\n',
      'forced = [{ file = "forced-1-py3-none-any.whl", hash = "0" }, { file = "forced-1.tar.gz", hash = "0" }]',
    ].join(''),
  });
  expect(sources(found)).toEqual([
    ['a', 'git', true],
    ['b', 'url', false],
    ['c', 'local', true],
    ['forced', 'registry', true],
  ]);
  expect(found.scripts.map(({ file }) => file)).toEqual(['make.py', 'vendor/c-1.tar.gz', 'poetry.lock', 'poetry.lock']);
  expect(built(found).slice(2)).toEqual(['a', 'forced']);
  expect(found.otherInputs).toContain('vendor/c-1.tar.gz');
});

test('uv.lock: a declared index is no mismatch, and a file from beyond PyPI is one', async () => {
  const entry = (
    name,
    index,
    host = index,
  ) => `[[package]]\nname = "${name}"\nsource = { registry = "https://${index}/simple" }
wheels = [{ url = "https://${host}/${name}-1-py3-none-any.whl", hash = "0" }]\n`;
  const found = await inspect(
    'uv',
    {
      'pyproject.toml': '[[tool.uv.index]]\nurl = "https://one.test/simple"',
      'uv.toml': 'extra-index-url = ["https://two.test/simple"]',
      'uv.lock':
        entry('a', 'one.test') +
        entry('b', 'two.test') +
        entry('c', 'three.test') +
        entry('d', 'pypi.org', 'files.test'),
    },
    { env: { UV_INDEX: 'mine=https://three.test/simple', OTHER: '' } },
  );
  expect(found.packages.flatMap(({ name, mismatch }) => (mismatch ? `${name}: ${mismatch}` : []))).toEqual([
    'd: it is said to come from PyPI, but a file of it comes from files.test',
  ]);
});

test.each([
  ['build-backend = "hatchling.build"\n[tool.hatch.build.hooks.custom]\npath = "tools/hook.py"', 'tools/hook.py'],
  ['build-backend = "pdm.backend"', 'pdm_build.py'],
  ['build-backend = "own.api:x"\nbackend-path = ["tools"]', 'tools/own/api.py'],
])('the build with %j loads %s', async (settings, file) => {
  const { scripts } = await inspect('pip', {
    'pyproject.toml': `[build-system]\n${settings}`,
    [file]: '',
    'setup.py': '',
  });
  expect(scripts.map((script) => script.file)).toEqual(['pyproject.toml', file]);
});

test("a written install of a folder lists that folder's dependencies, from the index that it names", async () => {
  const step = { command: 'pip install -i https://me:secret@other.test/simple -e lib', directory: '.' };
  const found = await inspect('pip', { 'lib/pyproject.toml': `${PROJECT}dependencies = ["a==1"]` }, { step });
  expect(found.packages).toMatchObject([
    { source: 'local' },
    { name: 'a', source: 'other-registry', url: 'https://other.test/simple', file: 'lib/pyproject.toml' },
  ]);
});
