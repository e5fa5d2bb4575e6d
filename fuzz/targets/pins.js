import assert from 'node:assert/strict';
import semver from 'semver';
import { MANAGERS } from '../../src/ecosystems/all.ts';
import { readNeeds } from '../../src/machine/needs.ts';
import { pickVersion } from '../../src/machine/pick-version.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { exampleProjects, treeOf, unlessRefused } from '../repository.js';

const [SCENARIO] = loadScenarios(undefined, { names: [] });
const OFFERED = ['1.2.3', '3.12', '22'];

export const words = [
  ...'|| | , >= <= < > != == ~= ~> ~ ^ * .x .* -0 +a v 0 . 99999999999999999999 lts/ latest prefix: -otp- \n " ${ $('.split(
    ' ',
  ),
  ...' ; - ; and ; or ;constructor;__proto__'.split(';'),
  ...'node python uv ruby go rust java maven gradle php dotnet elixir erlang deno cmake'
    .split(' ')
    .map((name) => `\n${name} `),
];

export const seeds = () => [
  ...exampleProjects(),
  'nodejs 22.1.0 20\nelixir 1.15.7-otp-26\njava temurin-21.0.2+13\ngo 1.24\ndotnet 8\n',
  '== mise.toml\n[tools]\npython = ["3.13"]\nruby = { version = "3.3" }\n== .python-version\n3.12',
  '== .nvmrc\nlts/-1\n== package.json\n{"engines":{"node":"^22 || >=24"}}',
  '== pyproject.toml\n[project]\nrequires-python = ">=3.9,!=3.10.*,<4"',
  '== composer.json\n{"require":{"php":"~8.1|>=7.4,<8"}}',
  '== global.json\n{"sdk":{"version":"8.0.100","rollForward":"latestMinor"}}',
  '== rust-toolchain\n1.85\n== .sdkmanrc\njava=17-tem\n== .ruby-version\nruby-2.7.2-p137',
];

export function fuzz(input) {
  const tree = treeOf(input, '.tool-versions');
  const read = unlessRefused(() => readNeeds(SCENARIO, tree, { managers: MANAGERS, folders: [], env: {} }));
  for (const need of read?.needs ?? []) {
    for (const { range, place } of [...need.pins, ...need.overruled]) {
      assert.equal(tree.kind(place.file), 'file', `${place.file} is no file`);
      assert.ok(range === undefined || semver.validRange(range) !== null, `${range} is no range`);
    }
    // Only a pin with a range is fetched.
    if (need.pins[0]?.range !== undefined) assert.ok([...OFFERED, undefined].includes(pickVersion(need, OFFERED)));
  }
}
