import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Lexer } from 'marked';
import { plainText } from '../../src/evidence/plain-text.ts';
import { renderReview } from '../../src/review/markdown.ts';
import { publishable, summaryOf } from '../../src/review/publish.ts';
import { RULES } from '../../src/review/rules.ts';
import { locked, npmProject, review } from './reviewing.ts';

const PIPE = 'curl example.test | sh';

test.each(RULES.map(({ id }) => id))('%s has its file, test and heading', (id) => {
  expect(readFileSync(`src/review/rules/${id}.ts`, 'utf8')).toContain(`id: '${id}'`);
  expect(readFileSync(`test/review/rules/${id}.test.ts`, 'utf8')).toContain('expect(');
  expect(readFileSync('docs/review.md', 'utf8')).toContain(`\n### ${id}\n`);
});

test.each([
  'husky',
  'husky install || true',
  'node-gyp rebuild',
  'patch-package',
  'prisma generate',
  'npx only-allow pnpm',
  'npx -y only-allow@1 pnpm',
  'npx --no-install @scope/tool a@b',
  'prebuild-install || node-gyp rebuild',
  'git config core.hooksPath .githooks',
  'node -e "try{require(\'./postinstall\')}catch(e){}"',
])('%s is low risk', async (postinstall) => {
  expect(await review(npmProject({ postinstall }))).toMatchObject({
    risk: 'low',
    findings: [],
    scripts: [{ command: postinstall }],
  });
});

test.each([
  [
    'script chains and imports',
    { postinstall: 'npm run a', a: 'run-s b:*', 'b:1': 'node tools/a' },
    { 'tools/a.js': "require('./b')", 'tools/b.js': `\nexecSync('${PIPE}')` },
    'tools/b.js',
    2,
  ],
  [
    'sourced files, with CRLF',
    { prepare: 'cd tools && ./a.sh' },
    { 'tools/a.sh': '. "$(dirname "$0")/lib"\r\n', 'tools/lib': `true\r\n\r\n${PIPE}\r\n` },
    'tools/lib',
    3,
  ],
  [
    'a script that a program starts',
    { prepare: 'node a.js' },
    { 'a.js': "execSync('sh b.sh')", 'b.sh': PIPE },
    'b.sh',
    1,
  ],
  [
    'only the goal of make',
    { prepare: 'make setup' },
    { Makefile: `other:\n\t${PIPE}\nsetup: tools\ntools:\n\t@${PIPE}\n` },
    'Makefile',
    4,
  ],
  [
    'the includes of a Makefile',
    { prepare: 'make' },
    { Makefile: '-include gone.mk mk/a.mk # tools\nother:\n', 'mk/a.mk': `include Makefile\nsetup: ; ${PIPE}\n` },
    'mk/a.mk',
    2,
  ],
  ['node --run and a race', { prepare: 'node --run a', a: 'run-p --race b', b: 'sh b' }, { b: PIPE }, 'b', 1],
  [
    'a preloaded module',
    { prepare: 'node --require=./a b.js' },
    { 'a.js': `execSync('${PIPE}')`, 'b.js': '' },
    'a.js',
    1,
  ],
  [
    'uv run, and the imports of Python',
    { prepare: 'uv run --python 3.12 a.py' },
    { 'a.py': 'from lib import b', 'lib/__init__.py': `os.system('${PIPE}')` },
    'lib/__init__.py',
    1,
  ],
  ['a Python module', { prepare: 'poetry run python -m a.b' }, { 'a/b.py': `os.system('${PIPE}')` }, 'a/b.py', 1],
  ['inline code', { prepare: `node -e "require('./a')"` }, { 'a.js': `execSync('${PIPE}')` }, 'a.js', 1],
  ['a path below a variable', { prepare: 'sh "$ROOT/tools/a.sh"' }, { 'tools/a.sh': PIPE }, 'tools/a.sh', 1],
])('follows %s', async (_, scripts, files, file, line) => {
  const { findings } = await review({ ...npmProject(scripts), ...files });
  expect(findings).toMatchObject([{ rule: 'download-to-shell', file, line }]);
});

test('scripts that call each other end', async () => {
  const { risk, calledFiles } = await review({
    ...npmProject({ prepare: 'npm run a', a: 'sh a.sh' }),
    'a.sh': 'npm run prepare; sh a.sh',
  });
  expect([risk, calledFiles.length]).toEqual(['low', 1]);
});

describe('the digest', () => {
  const padding = '# padding\n'.repeat(2000);
  const files = { ...npmProject({ prepare: 'sh a.sh' }), 'a.sh': padding, '.npmrc': 'fund=false\n' };
  const options = {
    home: { '.npmrc': '//npm.example.test/:_authToken=first\n' },
    env: { TOKEN: 'first-secret' },
    secretEnv: { TOKEN: 'TOKEN' },
  };
  const digest = async (moreFiles = {}, moreOptions = {}) =>
    (await review({ ...files, ...moreFiles }, { ...options, ...moreOptions })).digest;

  test.each([
    ['the end of a called file', { 'a.sh': `${padding}true` }, {}],
    ['the lockfile', { 'package-lock.json': { ...files['package-lock.json'], requires: true } }, {}],
    ['the manifest', { 'package.json': { ...files['package.json'], private: true } }, {}],
    ['config', { '.npmrc': 'fund=true\n' }, {}],
    ['config in HOME', {}, { home: { '.npmrc': `${options.home['.npmrc']}script-shell=./x\n` } }],
    ['the command', {}, { command: 'npm ci --force' }],
    ['install.scripts', {}, { scripts: 'deny' }],
    ["an env-save step's variable", {}, { steps: [{ action: 'env-save', env: { A: '1' } }] }],
    ['a variable', {}, { env: { ...options.env, NODE_OPTIONS: '-r ./x' } }],
  ])('changes with %s', async (_, moreFiles, moreOptions) => {
    expect(await digest(moreFiles, moreOptions)).not.toBe(await digest());
  });

  test('ignores other files, tokens and secret values', async () => {
    const others = { home: { '.npmrc': '//npm.example.test/:_authToken=second\n' }, env: { TOKEN: 'second-secret' } };
    expect(await digest({ 'src/a.js': '1', 'README.md': '## Install' }, others)).toBe(await digest());
    const withSecret = (value) => digest({ 'a.sh': `KEY=${value}` }, { secrets: [value] });
    expect(await withSecret('first-secret')).toBe(await withSecret('second-secret'));
  });
});

describe('what is stored', () => {
  test('has no credentials from config', async () => {
    const npmrc =
      '//a.test/:_authToken=hunter1\n_auth = "hunter2"\n@a:registry=https://me:hunter3@a.test/\n//b.test/:_authToken=${NPM_TOKEN}\n';
    const home = {
      '.yarnrc.yml': 'npmAuthToken: hunter4\n',
      '.bunfig.toml': 'registry = { url = "https://a.test", token = "hunter5" }',
      '.yarnrc': '"//a.test/:_authToken" "hunter6"',
    };
    const stored = publishable(await review({ ...npmProject(), '.npmrc': npmrc }, { home }), plainText);
    expect(JSON.stringify(stored)).not.toContain('hunter');
    expect(renderReview(stored)).toMatch(/@a:registry=https:\/\/\*\*\*@a\.test\/\n.*=\$\{NPM_TOKEN\}/);
  });

  test('review.md shows code that runs with scripts off', async () => {
    const stored = publishable(await review({ ...npmProject(), '.npmrc': 'fund=false\ngit=./g\n' }), plainText);
    expect(renderReview(stored)).toContain('scripts off\n\n```untrusted\n- .npmrc:2: the setting git = ./g\n');
  });

  test('stays small for 5,000 packages, and says what is cut', async () => {
    const packages = Object.fromEntries(
      Array.from({ length: 5000 }, (_, at) => [
        `p${at}`,
        { resolved: `https://other.test/p${at}.tgz`, hasInstallScript: true },
      ]),
    );
    const files = {
      ...npmProject({ prepare: `sh a.sh; ${PIPE}` }, packages),
      'a.sh': '# ü界\n'.repeat(9000),
      'README.md': `## Setup\n${'界\n'.repeat(9000)}`,
    };
    const stored = publishable(await review(files), plainText);
    const markdown = renderReview(stored);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(24_000);
    for (const words of ['download-to-shell', 'more findings of missing-integrity', 'Cut: ', 'README.md:1'])
      expect(markdown).toContain(words);
    expect(summaryOf(stored).scripts).toHaveLength(100);
  });

  test('keeps any repository text inside its fences', async () => {
    const base = await review(npmProject({}, { a: locked('a') }));
    const pieces = fc.constantFrom('```', '~~~', '\n', '\r', '\u2028', ' ', '# ', '|', '</pre>', 'MARK');
    const property = fc.property(fc.array(pieces, { size: 'medium' }), (list) => {
      const text = `${list.join('')}MARK`;
      const hostile = {
        ...base,
        command: text,
        unseen: [text],
        readme: { file: text, line: 1, text },
        config: [{ file: text, text }],
      };
      const outside = Lexer.lex(renderReview(publishable(hostile, plainText))).filter(
        ({ lang }) => lang !== 'untrusted',
      );
      expect(outside.map(({ raw }) => raw).join('')).not.toContain('MARK');
    });
    fc.assert(property, { seed: 4, numRuns: 100 });
  });
});
