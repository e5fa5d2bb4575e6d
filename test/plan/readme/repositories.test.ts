import { describe, expect, test } from '@jest/globals';
import { ACTIONS } from '../../../src/scenario/scenario.ts';
import { planFiles } from '../plan-files.ts';
import { block, said, setup, sh, typed } from './readmes.ts';

const NODE = { scripts: { dev: 'vite', build: 'true', test: 'true', lint: 'true', 'test:e2e': 'true' } };
const PARTS = { 'api/requirements.txt': '', 'api/main.py': '', 'src/Web/a': '', 'shop-ui/package.json': NODE };
const CLONE = 'git clone https://example.com/acme/shop.git';
const plan = (readme, files = { 'package.json': NODE }) =>
  planFiles({ 'README.md': readme, ...files }, { readme: true, allow: ACTIONS });
const managed = ({ steps }) => steps.map(({ project }) => `${project?.manager} ${project?.directory}`);

describe('several projects', () => {
  test('each step has the project of its folder and manager', () => {
    const lines = ['cd api && pip install -r requirements.txt', 'cd ../shop-ui && npm install'];
    expect(managed(plan(setup(sh(...lines)), PARTS))).toEqual(['pip api', 'npm shop-ui']);
    const both = { 'composer.json': { require: { 'laravel/framework': '^12' } }, 'package.json': NODE };
    const found = plan(setup(sh('composer install', 'npm install', 'symfony serve', 'npm run dev')), both);
    expect(managed(found)).toEqual(['composer .', 'npm .', 'composer .', 'npm .']);
  });

  test('a command may name the folder of its project', () => {
    const lines = ['npm install --prefix shop-ui', 'python -m venv v', 'pip install -r api/requirements.txt'];
    const files = { ...PARTS, 'admin/package.json': NODE };
    expect(managed(plan(setup(sh(...lines)), files))).toEqual(['npm shop-ui', 'pip api', 'pip api']);
  });

  test('each project that fetches as it builds gets its own install', () => {
    const files = { 'a/go.mod': 'module a\n', 'b/Cargo.toml': '[package]\nname = "b"\n' };
    expect(typed(plan(setup(sh('cd a', 'go build', 'go test', 'cd ../b', 'cargo build')), files))).toEqual([
      'a: go mod download',
      'a: go build',
      'a: go test',
      'b: cargo fetch',
      'b: cargo build',
    ]);
  });

  test("a Python command stays beside another ecosystem's install that is passed over", () => {
    const found = plan(setup(sh('npm install', 'python x.py'), sh('yarn')), { 'package.json': {}, 'yarn.lock': '' });
    expect(typed(found)).toEqual(['python x.py', 'yarn']);
  });

  test("the manager that is taken is that of the command's folder", () => {
    const files = { ...PARTS, 'shop-ui/yarn.lock': '' };
    expect(typed(plan(setup(sh('cd shop-ui', 'npm install or yarn')), files))).toEqual(['shop-ui: yarn']);
  });

  test.each([
    ['a heading', `### api\n\n${sh('python main.py')}`, ['api: python main.py']],
    ['its role', `### Frontend\n\n${sh('npm install')}`, ['shop-ui: npm install']],
    ['prose', `Der Ordner api hat alles.\n\nDann:\n\n${sh('python main.py')}`, ['api: python main.py']],
    ['a line of a list', '- cd shop-ui\n- make sure that it is there\n- Run ``npm ci``\n', ['shop-ui: npm ci']],
    ["the sentence's end", 'Run `npm ci` inside the `shop-ui` directory.\n', ['shop-ui: npm ci']],
    [
      'a new comment',
      sh('cd api', 'python main.py', '# Terminal 2', 'cd shop-ui', 'npm run dev'),
      ['api: python main.py', 'shop-ui: npm run dev'],
    ],
    [
      'an earlier visit',
      `${sh('cd shop-ui', 'npm ci', 'cd ../api')}### Then\n\n${sh('npm run dev')}`,
      ['shop-ui: npm ci', 'shop-ui: npm run dev'],
    ],
    ['its name alone', `Open a prompt in the Web folder and run:\n\n${sh('a')}`, ['src/Web: a']],
    ['a remark in brackets', sh('npm ci ( Frontend )'), ['shop-ui: npm ci']],
    ['nothing, and so it fails as written', sh('npm install'), ['npm install']],
  ])('the folder is told by %s', (_, text, expected) => expect(typed(plan(setup(text), PARTS))).toEqual(expected));

  test('where two folders fit, it says that it cannot tell', () => {
    const found = plan(setup('### Client\n\n', sh('npm ci')), { 'a/package.json': {}, 'b/package.json': {} });
    expect(typed(found)).toEqual([]);
    expect(said(found)).toContain('`npm ci` is not run: it cannot be told whether it is meant for a or b');
  });

  test("a README that only links to its parts gives each part's steps", () => {
    const files = {
      ...PARTS,
      'api/README.md': setup(sh('pip install -r requirements.txt')),
      'shop-ui/README.md': setup(sh('npm ci')),
    };
    expect(plan('See the [API](api/README.md) and the [UI](./shop-ui/).\n', files).steps).toMatchObject([
      { id: 'install', directory: 'api', place: { file: 'api/README.md' } },
      { id: 'install-2', directory: 'shop-ui', place: { file: 'shop-ui/README.md' } },
    ]);
  });
});

describe('containers as the way in', () => {
  const SCRIPTS = { 'up.sh': 'set -e\ndocker compose build\n', Makefile: 'start:\n\t$(COMPOSE) up\n' };

  test.each([
    ['docker compose up', `## Docker\n\n${sh('docker compose up')}`],
    ['./up.sh', setup(sh('./up.sh'))],
    ['make start', setup(sh('cp .env.example .env', 'make start'))],
    ['docker compose up -d', `${setup(sh('docker compose up -d'))}## Tests\n\n${sh('npm test')}`],
  ])('the refusal names %s', (command, text) => {
    const { steps, refusal } = plan(text, { ...SCRIPTS, 'package.json': NODE });
    expect([steps, refusal.reason]).toEqual([[], expect.stringContaining(`The way in is \`${command}\` (README.md:`)]);
  });

  test('the rest runs, and the containers are listed as not proved', () => {
    const found = plan(setup(sh('docker compose up -d', 'npm ci', 'npm test', 'npm run dev')));
    expect(typed(found)).toEqual(['npm ci', 'npm test']);
    expect(found.missing).toContainEqual(
      expect.objectContaining({ action: 'service', message: expect.stringContaining('(README.md:6) was not run') }),
    );
  });

  test('containers that hold the whole app leave the other way to set up alone', () => {
    const text = `${setup(sh('docker compose up -d'))}## Development\n\n${sh('npm ci', 'npm run dev')}`;
    const files = { 'package.json': NODE, 'compose.yml': 'services:\n  app:\n    build: .\n' };
    expect(typed(plan(text, files))).toEqual(['npm ci', 'npm run dev']);
  });

  test.each([
    ['npm ci\nif ! command -v jq; then\n  sudo apt-get install jq\nfi\n', ['./setup.sh']],
    ['sudo apt-get install jq\nnpm ci\n', []],
    ['cat <<E\ndocker run x\nE\n', ['./setup.sh']],
  ])('a setup script is judged by what it always runs (%#)', (script, expected) => {
    expect(typed(plan(setup(sh('./setup.sh')), { 'setup.sh': script }))).toEqual(expected);
  });

  test("a database's client needs its server, and a front end does not", () => {
    const found = plan(setup(sh('createdb shop', 'cd api', 'python main.py', 'cd ../shop-ui', 'npm run dev')), PARTS);
    expect(typed(found)).toEqual(['shop-ui: npm run dev']);
    expect(said(found)).toContain('`createdb shop` is not run: it needs a database server');
  });
});

describe('the walkthrough', () => {
  test.each([
    [
      'a list of commands after it',
      setup(
        sh('npm ci', 'npm run dev'),
        sh('# Lint', 'npm run lint', '# Test', 'npm test', '# All', 'npm run test:e2e'),
      ),
      ['npm ci', 'npm run dev', 'npm test'],
    ],
    [
      'a renamed script after it',
      setup(sh('npm ci', 'npm test'), sh('npm run gone')),
      ['npm ci', 'npm test', 'npm run gone'],
    ],
    [
      'a start before the clone',
      `## Environments\n\n${sh('npm run dev')}${setup(sh(CLONE, 'cd shop', 'npm ci', 'npm run dev'))}`,
      ['npm ci', 'npm run dev'],
    ],
    ['a remark beside a block', setup(sh('npm ci'), 'It is checked with `npm run lint`.\n'), ['npm ci']],
    ['a step after the start', setup(sh('npm ci', 'npm run dev'), sh('a')), ['npm ci', 'npm run dev', 'a']],
    ['what an install does by itself', setup('This will automatically run `npm ci`.\n'), []],
    ["another tool's way", setup('If you are using direnv:\n\n', sh('layout node'), sh('npm ci')), ['npm ci']],
    ['scripts as headings', `${setup(sh('npm ci'))}## Scripts\n\n### \`npm test\`\n`, ['npm ci', 'npm test']],
    ['output', setup(sh('npm ci'), 'You will see:\n\n', sh('$ ava --verbose')), ['npm ci']],
    ['versions', setup(sh('node --version', 'npm ci')), ['npm ci']],
    ['a heading in another language', `## 安装\n\n${sh('a')}## 部署\n\n${sh('npm ci')}`, ['a']],
    ['a heading that says nothing', `## Weiter\n\n${sh('npm run build', 'a')}`, ['npm run build']],
    ["a package's users", setup('Add it to your Gemfile and run `bundle install`.\n'), []],
  ])('%s', (_, text, expected) => expect(typed(plan(text))).toEqual(expected));

  test("a library's README is known by the line that depends on it", () => {
    const text = setup(block('elixir', '{:shop, "~> 1.0"}'), 'Then run `mix deps.get`.\n');
    const named = (name) => typed(plan(text, { 'mix.exs': `[app: :${name}]` }));
    expect([named('shop'), named('other')]).toEqual([[], ['mix deps.get']]);
  });

  test('a repository may have been renamed since its README was written', () => {
    const files = { 'package.json': { name: 'new', repository: 'acme/new' } };
    expect(typed(plan(setup('Clone the repository:\n\n', sh(CLONE, 'cd shop', 'npm ci')), files))).toEqual(['npm ci']);
  });

  test("another tool's clone is not the repository's own", () => {
    const lines = ['git clone https://example.com/Microsoft/vcpkg.git', 'cd vcpkg', './bootstrap-vcpkg.sh'];
    expect(typed(plan(setup(sh(...lines, './vcpkg install thing')), { 'CMakeLists.txt': '' }))).toEqual([]);
  });
});

describe('C projects', () => {
  const files = { 'CMakeLists.txt': '', Makefile: 'all:\n\ttrue\n', 'configure.ac': '', 'autogen.sh': '' };

  test('one build system and one configuration is taken, and what it builds may be a server', () => {
    const first = sh('mkdir build && cd build', 'cmake ..', 'make', './app');
    const second = sh('mkdir debug && cd debug', 'cmake .. -DDEBUG=1', 'make');
    const found = plan(setup('### CMake\n\n', first, second, '### Meson\n\n', sh('meson setup out')), files);
    expect(typed(found)).toEqual(['mkdir build', 'build: cmake ..', 'build: make', 'build: ./app']);
    expect(found.steps.map(({ action }) => action)).toEqual(['script', 'build', 'build', 'launch']);
  });

  test('a folder for the build beside the clone is made inside it', () => {
    const lines = [CLONE, 'mkdir shop-build', 'cd shop-build', 'cmake ../shop'];
    expect(typed(plan(setup(sh(...lines)), files))).toEqual(['mkdir shop-build', 'shop-build: cmake ..']);
  });

  test('a sentence may name a script, or say that a command tests', () => {
    const text = setup('Run either `build.cmd` on Windows or `build.sh`.\n\nTo run the tests:\n\n', sh('frob --all'));
    expect(plan(text, { 'build.sh': '' }).steps).toMatchObject([
      { action: 'build', command: './build.sh' },
      { action: 'test', command: 'frob --all' },
    ]);
  });

  test('the configure script is generated first, if the README says how', () => {
    const build = setup(sh('./configure', 'make'));
    expect(typed(plan(`${build}From git, use autogen.sh.\n`, files))).toEqual(['./autogen.sh', './configure', 'make']);
    expect(typed(plan(build, files))).toEqual(['./configure', 'make']);
  });
});

test("Rails' setup script is told not to start the server", () => {
  const files = { Gemfile: '', 'bin/setup': '#!/usr/bin/env ruby\nARGV.include?("--skip-server")\n' };
  expect(plan(setup(sh('bin/setup')), files).steps[0].command).toBe('bin/setup --skip-server');
});

describe.each(['\n', '\r\n'])('other formats (%j)', (end) => {
  test.each([
    [
      'README.rst',
      '====\nShop\n====\n\nSetup\n-----\n\nInstall::\n\n   $ npm ci\n\n.. code-block:: sh\n   :caption: Then\n\n   npm test\n\n.. code:: js\n\n   make\n\nDeploy\n------\n\nRun ``npm run build``.\n',
      [10, 15],
    ],
    [
      'README.adoc',
      '= Shop\n\n== Setup\n\n[source,sh]\n----\nnpm ci\n----\n\n $ npm test\n\n[source,js]\n----\nmake\n----\n\n== Deploy\n\nRun `npm run build`.\n',
      [7, 10],
    ],
    ['DEVELOPMENT.md', block('', 'npm ci', 'npm test'), [2, 3]],
  ])('%s', (file, text, lines) => {
    const found = planFiles(
      { 'package.json': NODE, 'CONTRIBUTING.md': '', [file]: `\uFEFF${text.replaceAll('\n', end)}` },
      { readme: true },
    );
    expect(found.steps.map(({ readme, place }) => [readme.text, place])).toEqual([
      ['npm ci', { file, line: lines[0] }],
      ['npm test', { file, line: lines[1] }],
    ]);
  });
});
