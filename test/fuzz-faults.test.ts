// No test is timed: where the fault was slowness, the input is so large that it would take minutes or years.
import { METHODS } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import dotenv from 'dotenv';
import fc from 'fast-check';
import semver from 'semver';
import { readSpecifiers } from '../src/ecosystems/python/specifiers.ts';
import { fillTemplate } from '../src/envfile/fill.ts';
import { parseEnv } from '../src/envfile/parse.ts';
import { openTree } from '../src/files/tree.ts';
import { readNeeds } from '../src/machine/needs.ts';
import { parseGreeting } from '../src/network/greeting.ts';
import { findAddresses } from '../src/plan/services/addresses.ts';
import { combine, readEnvFile } from '../src/plan/services/variables.ts';
import { failuresThatCount } from '../src/shell/exit-code.ts';
import { plainWords } from '../src/shell/plain-words.ts';
import { errorOf, POSTGRES, readOne } from './compose/read-files.ts';
import { planFiles, scenarioWith } from './plan/plan-files.ts';
import { said, setup, sh, typed } from './plan/readme/readmes.ts';
import { scratch } from './support/scratch.ts';

const times = (count, make, separator = '') => Array.from({ length: count }, (_, n) => make(n)).join(separator);

test('HTTP: the Host header is checked however a request is split, for every method', () => {
  for (const method of METHODS) {
    const head = Buffer.from(`${method} / HTTP/1.1\r\nHost: a.example\r\n\r\n`);
    for (let end = 1; end < head.length; end++) expect(parseGreeting(head.subarray(0, end))).toBeUndefined();
    expect(parseGreeting(head)).toEqual({ protocol: 'http', name: 'a.example' });
  }
});

test.each(['\u00a0', '\u00ad', '\v'])('HTTP: a Host header that ends in %j names no host', (byte) => {
  const head = Buffer.from(`GET / HTTP/1.1\r\nHost: a.example${byte}\r\n\r\n`, 'latin1');
  expect(parseGreeting(head)).toEqual({ protocol: 'http', name: null });
});

test.each(['\u00a0', '\u3000', '\f'])('env: the space %j is a space, as for dotenv', (space) => {
  const template = `${space}export${space}A${space}=${space}<key>${space}# one\nB=${space}"b c"${space}\n`;
  const { text } = fillTemplate(template, { A: 'two words' }, new Map());
  const values = Object.fromEntries(parseEnv(text).map(({ key, value }) => [key, value]));
  expect([values, dotenv.parse(text)]).toEqual(Array(2).fill({ A: 'two words', B: 'b c' }));
});

test('env: a very long name is no address, and hides none', () => {
  const tree = openTree(scratch({ '.env': `${'A'.repeat(900_000)}_URL=redis://a\nB_URL=postgres://localhost\n` }));
  const addresses = findAddresses(combine([readEnvFile(tree, '.env')], scenarioWith()));
  expect(addresses.map(({ type }) => type)).toEqual(['postgres']);
});

describe('shell', () => {
  test.each([
    ['functions in functions', 'f() '.repeat(50_000)],
    ['substitutions in substitutions', '$('.repeat(200_000)],
    ['here-documents on one line', `cat ${'<<a '.repeat(100_000)}`],
    ['here-documents in substitutions', `${'$(<<E'.repeat(499)}${'a b\n'.repeat(120_000)}`],
    ['few commands, many times', times(200, (n) => `a${n};`).repeat(20)],
  ])('a script of %s is not judged', (_, script) => expect(failuresThatCount(script)).toBeUndefined());

  test.each([' && ', ' | '])('a long chain of %j is judged', (operator) => {
    expect(failuresThatCount(`set -o pipefail; ${times(30_000, () => 'a', operator)}`).get('a')).toBe(true);
  });

  test('functions in functions are no plain words', () => {
    expect(plainWords('function f '.repeat(50_000))).toBeUndefined();
  });
});

describe('README', () => {
  const plan = (lines, files = {}) =>
    planFiles({ 'package.json': {}, 'README.md': setup(sh(...lines)), ...files }, { readme: true });

  test('a command with many options is read', () => {
    const command = `yarn ${'--a-b '.repeat(50)}test`;
    expect(typed(plan(['yarn --frozen-lockfile', command]))).toEqual(['yarn --frozen-lockfile', command]);
  });

  test('so is one whose options could be read in two ways', () => {
    const command = `make ${'-C all '.repeat(60)}test`;
    expect(typed(plan([command], { Makefile: 'test:\n', 'all/Makefile': 'test:\n' }))).toEqual([command]);
  });

  test('a script with many dashes in its name is kept, unless it is upkeep', () => {
    const [kept, dropped] = [`${'a-'.repeat(100)}b`, `${'a-'.repeat(100)}reset:b`];
    const files = { 'package.json': { scripts: { [kept]: 'a', [dropped]: 'a' } } };
    const lines = ['npm install', `npm run ${kept}`, `npm run ${dropped}`, 'npm test'];
    expect(typed(plan(lines, files))).toEqual(lines.toSpliced(2, 1));
  });

  test.each(['', ' or yarn', ' && npm run <name>'])('functions in functions are left out%s', (more) => {
    const found = plan(['npm ci', `npm i;${'f()'.repeat(6500)}${more}`]);
    expect(typed(found)).toEqual(['npm ci']);
    expect(said(found)).toMatch(/npm i;f\(\)/);
  });

  test('a script of functions in functions is still a step', () => {
    expect(typed(plan(['sh setup.sh'], { 'setup.sh': 'function f '.repeat(9000) }))).toEqual(['sh setup.sh']);
  });
});

describe('pins', () => {
  const needsIn = (files, managers = []) =>
    readNeeds(scenarioWith(), openTree(scratch(files)), { managers, folders: [], env: {} }).needs;

  test('Python: != leaves out exactly what it names', () => {
    const numbers = fc.array(fc.constantFrom(0, 2, 10), { minLength: 1, maxLength: 3 });
    const excluded = fc.array(fc.tuple(numbers, fc.boolean()), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(excluded, numbers, (all, version) => {
        const { range } = readSpecifiers(all.map(([one, star]) => `!=${one.join('.')}${star ? '.*' : ''}`).join(','));
        const full = (one) => [...one, 0, 0].slice(0, 3);
        const isNamed = all.some(([one, star]) => (star ? one : full(one)).every((n, at) => n === full(version)[at]));
        expect(semver.satisfies(full(version).join('.'), range)).toBe(!isNamed);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test('Python: the range grows no faster than the list of what is left out', () => {
    expect(readSpecifiers(times(160, (n) => `!=${n + 1}`, ',')).range.length).toBeLessThan(5000);
  });

  test('long lines hold no pin', () => {
    expect(needsIn({ 'setup.cfg': `python_requires=${' '.repeat(199_000)}` })).toEqual([]);
    const wrapper = { 'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=gradle-1.${'1'.repeat(199_000)}/a` };
    const pinsIn = (files) =>
      needsIn({ 'build.gradle': '', gradlew: '', ...files }, ['gradle']).map(({ pins }) => pins);
    expect(pinsIn(wrapper)).toEqual(pinsIn({}));
  });

  test('a solution may name a project at any depth', () => {
    const project = (path) => `Project("{A}") = "A", "${path}", "{B}"\n`;
    const { pins } = needsIn({
      'a.sln': project(`${'a/'.repeat(50_000)}a.csproj`) + project('b.csproj'),
      'b.csproj': '<Project><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>',
    })[0];
    expect(pins[0].range).toBe('>=8');
  });

  test('a project that a solution lists, and that is gone, pins nothing', () => {
    const [{ pins }] = needsIn({
      'a.sln': 'Project("{A}") = "A", "gone/a.csproj", "{B}"\n',
      'Directory.Build.props':
        '<Project><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>',
      '.tool-versions': 'dotnet 9',
    });
    expect(pins.map(({ place }) => place.file)).toEqual(['.tool-versions']);
  });

  test.each([20, 400])('a number of %i digits is no pin', (digits) => {
    const framework = `<TargetFramework>net${'8'.repeat(digits)}.0</TargetFramework>`;
    const project = `<Project><PropertyGroup>${framework}</PropertyGroup></Project>`;
    const [{ pins }] = needsIn({ 'a.csproj': project, '.tool-versions': 'dotnet 8' });
    expect(pins.map(({ written }) => written)).toEqual(['8']);
  });

  test.each(['jvmToolchain(N)', 'sourceCompatibility = N', 'jvmToolchain(01)'])('Gradle: %s is no pin', (setting) => {
    const pinsIn = (text) => needsIn({ 'build.gradle': text, gradlew: '' }, ['gradle']).map(({ pins }) => pins);
    expect(pinsIn(setting.replace('N', '2'.repeat(400)))).toEqual(pinsIn(''));
  });

  test('too many ranges to compare are refused, and repeats do not count', () => {
    const line = (first) => `node ${times(140, (n) => first + n, '||')}||1\n`;
    expect(() => needsIn({ '.tool-versions': times(99, (n) => line(140 * n)) })).toThrow(
      ".tool-versions has more than 500 bounds in one tool's version ranges",
    );
    expect(needsIn({ '.tool-versions': line(2).repeat(99) })[0].pins).toHaveLength(99);
  });
});

describe('Compose', () => {
  test('a range of ports cannot lead past the last port', () => {
    expect(errorOf('services: {a: {image: redis, ports: ["65535:6000-7000"]}}').message).toContain('is not valid');
  });

  test.each([
    ['redis:20240101', undefined],
    ['redis:7.20240101', '7'],
    ['pgvector/pgvector:pg20240101', undefined],
  ])('the date in %s is no version', (image, version) => {
    expect(readOne({ ...POSTGRES, image }).service).toMatchObject({ version });
  });

  test('long values are read', () => {
    const profiles = { '.env': `COMPOSE_PROFILES=a${' '.repeat(900_000)}b , c` };
    expect(readOne({ image: 'redis', profiles: ['c'] }, profiles).service.type).toBe('redis');
    const value = (text) => ({ '.env': `A=${text}` });
    expect(readOne({ image: 'redis', command: ['$A'] }, value(`-${'a'.repeat(900_000)}`)).reason).toContain('changes');
    const command = '$A redis-server --port 7000';
    expect(readOne({ image: 'redis', command }, value('exec '.repeat(190_000))).service.port).toBe(7000);
  });
});
