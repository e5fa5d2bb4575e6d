import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { openTree } from '../../../src/files/tree.ts';
import { planReadme } from '../../../src/plan/readme/plan.ts';
import { setupSections } from '../../../src/plan/readme/sections.ts';
import { ACTIONS } from '../../../src/scenario/scenario.ts';
import { scratch } from '../../support/scratch.ts';
import { planFiles, scenarioWith } from '../plan-files.ts';
import { block, said, setup, sh, typed } from './readmes.ts';

const SCRIPTS = { build: 'true', test: 'true', lint: 'true', dev: 'vite', start: 'node server.js', types: 'tsc -w' };
const APP = {
  'package.json': { name: '@acme/my-app', repository: 'acme/my-app', scripts: SCRIPTS },
  'web/a': '',
  'api/a': '',
};
const UV = { 'pyproject.toml': '[project]\nname = "my_app"\n', 'uv.lock': '' };
const CLONE = 'git clone https://example.com/acme/my-app.git';

const plan = (readme, files = APP, keys = {}) =>
  planFiles({ ...files, 'README.md': readme }, { readme: true, allow: ACTIONS, ...keys });

describe('what is typed', () => {
  test.each([
    [
      'output after prompts',
      block('console', '$ make', 'make all', '(venv) me@box:~/x$ make check'),
      ['make', 'make check'],
    ],
    ['> as the prompt', block('', '> npm ci', 'added 3 packages'), ['npm ci']],
    ['output without prompts', sh('npm test', '> app@1.0.0 test', 'Done in 2s', 'NAME  SIZE'), ['npm test']],
    ['comments', sh('# first', 'make # all of it'), ['make']],
    ['continuations', sh('make \\', '  check'), ['make check']],
    ['a here-document', sh("cat > a <<'E'", '# <b>', '', 'E', 'make'), ["cat > a <<'E'\n# <b>\n\nE", 'make']],
    ['trailing spaces', sh('cat <<E ', 'E  '), ['cat <<E\nE']],
    ['a compound command', sh('for a in 1 2; do', '  echo $a', 'done'), ['for a in 1 2; do\n  echo $a\ndone']],
    ['chains', sh('npm ci &&', 'make; [ -f a ] && b', 'c || d'), ['npm ci', 'make', '[ -f a ] && b', 'c || d']],
    ['other languages', block('js', 'make') + block('json', '{}') + block('', 'src/', 'README'), []],
    ['settings', sh('A=1', 'B="two words"') + sh('A=1 make'), ['A=1 make']],
    ['an unknown program with a flag', block('', 'make', 'frob -x', 'it worked'), ['make', 'frob -x']],
    [
      'code spans',
      '1. `npm ci`\n2. Run `make`, see `npm help` or `vite.config`.\n\nBuilt with `yarn`.\n',
      ['npm ci', 'make'],
    ],
    [
      'spans in the steps of a list',
      '1. Get the packages (`npm ci`)\n2. Execute the `make libs` target.\n\nIt has tests (`npm test`).\n',
      ['npm ci', 'make libs'],
    ],
    [
      'spans that are warned off',
      "You do **not** use `go get`. Rather than using `make a`, if you haven't already run `npm ci`.\n",
      ['npm ci'],
    ],
    ['a span in brackets', 'Run `npm ci` first (or else, to list them, run `make help`).\n', ['npm ci']],
    ['a table', '| a | b |\n| --- | --- |\n| run `npm ci` | c |\n', []],
    ['a comment in HTML', `<!--\n<h2>Deploy</h2>\n${sh('a')}-->\n\n${sh('b')}`, ['b']],
    ['an open quote', sh('make', 'echo "a', 'b'), ['make']],
    ['deep substitution', sh(`echo ${'$('.repeat(500)}`), []],
  ])('%s', (_, text, expected) => expect(typed(plan(setup(text)))).toEqual(expected));

  test('lines are right at any depth', () => {
    const commands = fc.array(fc.constantFrom('list', 'quote', 'indent', 'definition', 'plain'), { maxLength: 8 });
    const forms = {
      list: (one) => `1. Step\n   more\n\n   - Inner\n     \`\`\`sh\n\n     ${one}\n     \`\`\`\n`,
      quote: (one) => `> Note\nlazy\n> \`\`\`\n> ${one}\n> \`\`\`\n`,
      indent: (one) => `Text\n\n    ${one}\n`,
      definition: (one) => `[a]: b\n[a]: b\n\n- [ ] Then\n  run \`${one}\`\n`,
      plain: (one) => sh('# c', one),
    };
    fc.assert(
      fc.property(commands, fc.constantFrom('\n', '\r\n'), (kinds, end) => {
        const text = setup(kinds.map((kind, index) => forms[kind](`touch f${index}`)).join('\n'));
        const lines = kinds.map(
          (_, index) => text.split('\n').findIndex((line) => line.includes(`touch f${index}`)) + 1,
        );
        expect(plan(text.replaceAll('\n', end), {}).steps.map(({ place }) => place.line)).toEqual(lines);
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

describe('where it is typed', () => {
  test.each([
    [[CLONE, 'cd my-app/web', 'make'], ['web: make']],
    [[`${CLONE} work`, 'cd work', 'cd web', 'cd -', 'make'], ['make']],
    [['git clone <repository url> && cd <folder>', 'make'], ['make']],
    [['git clone <url>', 'cd whatever', 'make'], ['make']],
    [
      ['cd my-app', 'pushd web', 'a', 'popd', 'b'],
      ['web: a', 'b'],
    ],
    [['git clone https://example.com/YOUR_NAME/older-name', 'cd older-name', 'make'], ['make']],
    [['cd <project-folder>', 'make'], ['make']],
    [[CLONE, 'cd old-name', 'make'], ['old-name: make']],
    [
      [CLONE, 'make -C ./my-app', 'sh my-app/x.sh'],
      ['make -C .', 'sh ./x.sh'],
    ],
    [
      ['mkdir out && cd out', 'make'],
      ['mkdir out', 'out: make'],
    ],
    [['git clone https://example.com/a/other', 'cd other', 'make'], []],
    [['cd ..', 'make', 'cd /tmp', 'make'], []],
  ])('%j', (lines, expected) => expect(typed(plan(setup(sh(...lines))))).toEqual(expected));

  test('a new block may start in a new terminal', () => {
    expect(typed(plan(setup(sh('cd api', 'npm i'), sh('cd web', 'yarn'))))).toEqual(['api: npm i', 'web: yarn']);
  });

  test('a later section starts anew only where what it names is at the start alone', () => {
    const files = { ...APP, 'seed.py': '', 'web/package.json': { scripts: { build: 'true' } } };
    const after = (...lines) => typed(plan(setup(sh('cd web'), '### Run\n\n', sh(...lines)), files));
    expect([after('npm run build', 'npm run gone'), after('npm run dev', 'a'), after('python seed.py')]).toEqual([
      ['web: npm run build', 'web: npm run gone'],
      ['npm run dev', 'a'],
      ['python seed.py'],
    ]);
    expect(typed(plan(setup(sh('cd web', 'npm run dev')), files))).toEqual(['web: npm run dev']);
  });

  test('a Python package is not taken for the clone of the same name', () => {
    const files = { 'pyproject.toml': UV['pyproject.toml'], 'my_app/__init__.py': '' };
    expect(typed(plan(setup(sh('cd my_app', 'uv run pytest')), files))).toEqual(['uv sync', 'uv run pytest']);
  });

  test('a sentence may name the folder, for the rest of its section', () => {
    const text = setup(
      ...[
        'In the `api` folder, run:',
        'Then:',
        'From the root directory:',
        'In the gone folder:',
        'Go to the web directory:',
      ].map((lead, index) => `${lead}\n\n${sh(`a${index}`)}`),
      `### Tests\n\n${sh('b')}In the web folder:\n\n${sh('cd api', 'c')}`,
    );
    expect(typed(plan(text))).toEqual(['api: a0', 'api: a1', 'a2', 'a3', 'web: a4', 'b', 'api: c']);
  });

  test('a folder that is made for the clone brings no step and no warning', () => {
    const found = plan(setup(sh('mkdir your-site', 'cd your-site'), sh(`${CLONE} .`, 'mkdir out', 'npm ci')));
    expect([typed(found), found.notices.filter(({ code }) => code === 'readme-not-run')]).toEqual([
      ['mkdir out', 'npm ci'],
      [],
    ]);
  });

  test('variables are set again where they were set', () => {
    const lines = [
      'A=$PWD',
      '. env/bin/activate',
      'deactivate',
      'source ~/.bashrc',
      'cd web',
      'source x.sh',
      'poetry shell',
      'make',
    ];
    expect(plan(setup(sh(...lines))).steps.map(({ command }) => command)).toEqual([
      'cd ..\nA=$PWD\ncd web\nsource x.sh',
      'cd ..\nA=$PWD\ncd web\nsource x.sh\nsource "$(poetry env info --path)/bin/activate"\nmake',
    ]);
  });

  test("a clone is the repository's own by the target's name, or else by default", () => {
    const tree = openTree(scratch({ 'README.md': setup(sh('git clone https://example.com/a/b', 'cd b', 'make')) }));
    const read = (target) => typed(planReadme(scenarioWith({ readme: true }), tree, {}, target));
    expect([read({ name: 'b', slug: 'a/b' }), read({ name: 'x' }), read({ name: 'c', slug: 'a/c' })]).toEqual([
      ['make'],
      ['make'],
      [],
    ]);
  });
});

describe('which commands', () => {
  test.each([
    [
      'managers',
      setup(sh('yarn', '# or', 'npm install', '', 'pnpm build', 'npm run build')),
      ['npm install', 'npm run build'],
    ],
    ['managers on a line', setup(sh('yarn install or npm install')), ['npm install']],
    ['systems in comments', setup(sh('# Windows', 'a', '# macOS', 'b', '# Linux', 'c # On Windows, use d')), ['c']],
    [
      'systems in summaries',
      setup('<details><summary>Windows</summary>\n\n', sh('a'), '</details>\n\n', sh('b')),
      ['b'],
    ],
    ['macOS or Windows', setup('macOS:\n\n', sh('a'), 'Windows:\n\n', sh('b'), block('powershell', 'dir')), ['a']],
    [
      'a remark on another system',
      setup('Run this (if you are on Windows, use py for it):\n\n', sh('a // first')),
      ['a'],
    ],
    ['a step of the setup', setup('### Running the seed\n\n', sh('a')), ['a']],
    ['or', setup(sh('a'), 'Or:\n\n', sh('b', 'c'), 'Then:\n\n', sh('d')), ['a', 'd']],
    ['options', setup(...['docker run x', 'a', 'b'].map((one, index) => `### Option ${index}\n\n${sh(one)}`)), ['a']],
    ['asides', setup('For example:\n\n', sh('a'), 'If you want, check it:\n\n', sh('npm test')), ['npm test']],
    ['repeats', setup(sh('make'), sh('make CC=clang', 'npm test'), sh('npm run test')), ['make', 'npm test']],
    [
      'two apps',
      setup(sh('npm run dev', 'npm start'), 'In another terminal:\n\n', sh('flask run')),
      ['npm run dev', 'flask run'],
    ],
    [
      'two parts of one app',
      setup(sh('npm run dev:client', 'npm run dev:server', 'npm run dev')),
      ['npm run dev:client', 'npm run dev:server'],
    ],
    [
      'further options',
      setup(...['uv sync', 'uv sync --all-extras', 'pytest', 'pytest -v'].map((one) => sh(one))),
      ['uv sync', 'uv sync --all-extras', 'pytest'],
    ],
    ['a single command', setup('Seed it with a single command:\n\n', sh('a'), 'A single test:\n\n', sh('b')), ['a']],
    [
      'a copy as an aside',
      setup('If you like a short history:\n\n', sh('npx degit acme/my-app x', 'cd x', 'a')),
      ['a'],
    ],
    ['a heading with two topics', `## Build and deploy\n\n${sh('npm run build', 'a')}`, ['npm run build']],
    [
      "a deployment on the reader's machine",
      `## Deployment\n\n### Run locally\n\n${sh('a')}### Cloud\n\n${sh('b')}## Deploy locally with Docker\n\n${sh('c')}`,
      ['a'],
    ],
    ['a bug report', `## Reporting bugs\n\n${sh('npm ci')}`, []],
    ['a watcher', setup(sh('npm run types', 'npm run test:watch')), []],
    ['a call of no app', setup(sh('curl localhost:3000')), []],
    ['Maven or Gradle', setup(sh('./mvnw package'), sh('./gradlew build')), ['./mvnw package']],
    [
      'a mention before the install',
      `## Development\n\nRun \`npm run lint\`.\n\n### Setup\n\n${sh('npm ci')}`,
      ['npm ci'],
    ],
    [
      'sections',
      `${setup(sh('a'))}### Docker\n\n${sh('b')}<h2>Scripts</h2>\n\n${sh('npm run lint', 'npm test')}## API\n\n${sh('c')}`,
      ['a', 'npm test'],
    ],
    ['a bare page', `# docker-tool\n\n${sh('npm ci', 'a')}`, ['npm ci', 'a']],
    [
      'a library',
      `## Install\n\n${sh('npm i @acme/my-app@2', 'npm run x')}## Quick start\n\n${sh('node x.js')}## Development\n\n${sh('npm ci')}`,
      ['npm ci'],
    ],
    ['from source', `## Install\n\n${sh('npx create-thing', 'a')}From source:\n\n${sh('npm ci')}`, ['npm ci']],
    ['a download', `## Install\n\n${sh('curl https://example.com/my-app/get | sh')}`, []],
    [
      'marks',
      `${setup('<!-- firstrun: skip -->\n', sh('a'), sh('b'))}<!-- firstrun: run -->\n## Deploy\n\n${sh('c', 'sudo d')}`,
      ['b', 'c'],
    ],
  ])('%s', (_, text, expected) => expect(typed(plan(text))).toEqual(expected));

  test("another Python manager's commands go with its install", () => {
    const text = setup(
      '### pip\n\n',
      sh('python -m venv v', 'pip install -e .'),
      sh('pytest'),
      '### uv\n\n',
      sh('uv sync', 'uv run pytest'),
    );
    expect(typed(plan(text, UV))).toEqual(['uv sync', 'uv run pytest']);
  });

  test.each([
    ['sudo make install', 'no root', 'warning'],
    ['brew install jq', 'system packages', 'warning'],
    ['docker compose up -d', 'no containers', 'warning'],
    ['vim .env', 'editor', 'warning'],
    ['npm login', 'somebody to type', 'warning'],
    ['export KEY=<your key>', '<your key> is a placeholder', 'warning'],
    ['seed --token YOUR_TOKEN', 'YOUR_TOKEN is a placeholder', 'warning'],
    ['seed path/to/file', 'placeholder', 'warning'],
    ['seed [name]', 'placeholder', 'warning'],
    ['seed {name}', 'placeholder', 'warning'],
    ['mongod', 'service', 'warning'],
    ['npm install -D jest', 'adds a dependency', 'info'],
    ['seed email=your@example.com', 'placeholder', 'warning'],
    ['uv lock', 'lockfile', 'info'],
    ['uv run --locked', 'nothing to run', 'info'],
    ['git config --global core.pager x', 'own settings', 'info'],
    ['nvm use', 'toolchain', 'info'],
    ['pip install uv', 'there already', 'info'],
    ['git push', 'commit under test', 'info'],
    ['npm run deploy', 'deploys', 'info'],
    ['venv\\Scripts\\activate', 'another system', 'info'],
  ])('%s is reported, not run', (command, reason, level) => {
    const { steps, notices } = plan(setup(sh(command)), UV);
    expect(steps).toEqual([]);
    expect(notices).toContainEqual(
      expect.objectContaining({
        level,
        message: expect.stringContaining(reason),
        place: { file: 'README.md', line: 6 },
      }),
    );
  });

  test.each([
    'sort <in >out',
    "pip install -e '.[test]'",
    'echo "<b>a</b>" ${HOME} {a,b}',
    'go vet ./...',
    'mktemp a.XXXX',
  ])('%s has no placeholder', (command) => expect(typed(plan(setup(sh(command))))).toEqual([command]));

  test('`make install` is left out only where it installs into the system', () => {
    expect([typed(plan(setup(sh('make install')), {})), typed(plan(setup(sh('make install')), UV))]).toEqual([
      [],
      ['make install'],
    ]);
  });

  test.each([
    ['install: tools\ntools:\n\tgo install example.com/tool@latest\n', ['make install']],
    ['install:\n\tcp x $(PREFIX)/bin\n', []],
  ])('`make install` is judged by its recipe (%#)', (Makefile, expected) => {
    expect(typed(plan(setup(sh('make install')), { 'go.mod': 'module x\n', Makefile }))).toEqual(expected);
  });

  test('a script or a target that drives containers is reported, not run', () => {
    const found = plan(setup(sh('cd web', 'npm run db', 'npm run both', 'make up')), {
      'web/package.json': { scripts: { db: 'docker compose up -d && sleep 3', both: 'docker ps || node seed.js' } },
      'web/Makefile': 'up:\n\t@echo up\n\tdocker-compose up\n',
    });
    expect(typed(found)).toEqual(['web: npm run both']);
    expect(said(found)).toContain('README.md:9: `make up` is not run: the sandbox runs no containers');
  });

  test('all lines that are left out are named', () => {
    expect(said(plan(`## API\n\n${sh('a', 'b', 'c', '', 'x'.repeat(70))}`))).toContain(
      '`c` and 1 more (README.md, lines 4-6, 8)',
    );
  });
});

test.each([
  ['env-save', ['cp a.txt .env.local']],
  [
    'install',
    [
      'npm ci',
      'python3 -m venv v',
      'bundle install',
      './scripts/setup.sh',
      'npx -y x',
      'yarn e2e:install',
      'make libs',
    ],
  ],
  ['build', ['npm run build:web', 'make -j4', './configure', 'cargo build', 'bash build.sh']],
  ['test', ['yarn test', 'poetry run pytest -q', 'go test ./...', 'make check', 'bundle exec rspec']],
  ['launch', ['npm run dev', 'python app.py', 'cargo run', 'worker &', 'make up']],
  ['script', ['npm run lint', 'python seed.py', 'test -f a']],
])('the action %s', (action, commands) => {
  const files = { ...APP, Makefile: 'all:\n\ttrue\nlibs:\n\tnpm ci\nup:\n\tflask run\n' };
  expect(commands.map((command) => plan(setup(sh(command)), files).steps[0].action)).toEqual(
    commands.map(() => action),
  );
});

test('a build is an install where its recipe installs', () => {
  const Makefile = 'all: libs\ntest: libs\nlibs:\n\t$(VENV_PIP) install .\n';
  expect(plan(setup(sh('make', 'make test')), { Makefile }).steps.map(({ action }) => action)).toEqual([
    'install',
    'test',
  ]);
});

test.each([
  ['Then start the mock server:', ['script', 'launch']],
  ['Before you start the server:', ['script', 'script']],
  ['Run the app migrations:', ['script', 'script']],
])('after "%s" the actions are %j', (lead, expected) => {
  expect(plan(setup(`${lead}\n\n`, sh('./a', './b'))).steps.map(({ action }) => action)).toEqual(expected);
});

describe('the plan', () => {
  test.each([
    ['chores beside what cannot run', sh('cp .env.example .env', 'mkdir data', 'docker compose up')],
    ['a mention without an install', 'Please run `npm test` before you push.\n'],
  ])('%s give no verdict', (_, text) => {
    expect(plan(setup(text))).toMatchObject({
      steps: [],
      refusal: { reason: expect.stringContaining('no setup command') },
    });
  });

  test('a manager that fetches as it builds gets an install first', () => {
    const files = { 'Cargo.toml': '[package]\nname = "x"\n' };
    expect(typed(plan(setup(sh('cargo build', 'cargo test')), files))).toEqual([
      'cargo fetch',
      'cargo build',
      'cargo test',
    ]);
    expect(typed(plan(setup(sh('uv sync', 'uv run pytest')), UV))).toEqual(['uv sync', 'uv run pytest']);
  });

  test('the project is found where the README leads', () => {
    const found = plan(setup(sh('cd web', 'npm i', 'yarn')), { 'web/package.json': {}, 'web/yarn.lock': '' });
    expect([found.projects[0].root, ...typed(found)]).toEqual(['web', 'web: yarn']);
  });

  test('a launch that is not allowed holds nothing up, and a missing script is warned of', () => {
    const found = plan(setup(sh('npm start', 'npm run gone')), APP, { allow: ['script'] });
    expect(found.steps.map(({ excused, blocked }) => [excused, !blocked])).toEqual([
      [true, false],
      [undefined, true],
    ]);
    expect(said(found)).toContain('README.md:7: package.json has no script "gone".');
  });

  test.each(['npm test', 'npm run build'])('a README that never installs before %s is warned of', (command) => {
    expect(said(plan(setup(sh(command))))).toContain('has no command that installs');
  });

  test('a missing script is warned of where it is only listed', () => {
    const found = plan(`${setup(sh('npm ci'))}## Scripts\n\n${sh('npm run gone')}`);
    expect([typed(found), said(found)]).toEqual([
      ['npm ci'],
      expect.stringContaining('README.md:12: package.json has no'),
    ]);
  });

  test.each(['CONTRIBUTING.md', '.github/CONTRIBUTING.md', 'docs/contributing.md'])(
    '%s is taken when it installs',
    (file) => {
      const found = plan(setup(sh('npm test')), { ...APP, [file]: `# Contributing\n\n${sh('npm ci')}` });
      expect(found.steps).toMatchObject([{ directory: '.', place: { file, line: 4 } }]);
      expect(said(found)).toContain('README.md is not run');
    },
  );

  test("the scenario's directory comes first", () => {
    const files = { ...APP, 'web/README.md': setup(sh('make')) };
    expect(typed(plan(setup(sh('npm ci')), files, { directory: 'web' }))).toEqual(['web: make']);
  });

  test.each([
    ['20 deep', `${'> '.repeat(5000)}a`],
    ['20 deep', Array.from({ length: 30 }, (_, depth) => `${'  '.repeat(depth)}- a\n`).join('')],
    ['100KB of shell code', sh('make '.repeat(20_001))],
    ['1000 commands', sh('a\n'.repeat(1001))],
    ['100 setup commands', sh('a\n'.repeat(101))],
  ])('a file is refused past %s', (limit, text) => {
    expect(plan(setup(text))).toMatchObject({ steps: [], refusal: { reason: expect.stringContaining(limit) } });
  });

  test('the review has no excerpt of a file that nests too deeply', () => {
    expect(setupSections(setup('> '.repeat(30), 'a'))).toEqual([]);
  });

  test('a README in another format is not read', () => {
    expect(planFiles({ 'README.org': 'make' }, { readme: true }).refusal.reason).toContain(
      'no README or CONTRIBUTING file in Markdown',
    );
  });
});
