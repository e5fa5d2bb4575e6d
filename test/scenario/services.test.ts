import { expect, test } from '@jest/globals';
import { loadScenarios } from '../../src/scenario/load.ts';

const load = (text) => loadScenarios({ file: 'firstrun.yml', text }, { names: [] })[0];
const one = (keys) => load(`scenarios:\n  a:\n    ${keys}\n`);
const refusal = (keys) => {
  try {
    return one(keys);
  } catch ({ message, help, place }) {
    return `${place.line}: ${message} ${help}`;
  }
};

test.each([
  ['{ db: postgres:16 }', [{ name: 'db', type: 'postgres', version: '16', place: { line: 3 } }]],
  ['{ db: PostgreSQL@16.4, m: mongo }', [{ type: 'postgres', version: '16.4' }, { type: 'mongodb' }]],
  [
    '{ q: { type: mysql, version: 8.0, port: "6390", password: 1234, user: } }',
    [{ version: '8.0', port: 6390, password: '1234' }],
  ],
  ['{}', []],
  ['compose', { compose: undefined, place: { line: 3 } }],
  ['{ compose: ./docker\\dev.yml }', { compose: 'docker/dev.yml' }],
])('services: %s', (written, expected) => {
  expect(one(`services: ${written}`).services).toMatchObject(expected);
});

test("a scenario's services and variables each replace the default of that name", () => {
  const { services, env, envReferences } = load(`
defaults:
  services: { db: postgres:16, cache: redis }
  env: { A: { service: db, part: host }, B: { service: db }, C: text }
scenarios:
  a:
    services: { db: mysql }
    env: { A: { resource: data }, B: text, C: { service: cache } }
`);
  expect(services.map(({ name, type, version }) => [name, type, version])).toEqual([
    ['cache', 'redis', undefined],
    ['db', 'mysql', undefined],
  ]);
  const place = { file: 'firstrun.yml', line: 8 };
  expect([env, envReferences]).toEqual([
    { B: 'text' },
    { A: { resource: 'data', place }, C: { service: 'cache', place } },
  ]);
});

test.each([
  [
    'services: { db: postgers:16 }',
    /services\.db\.type is "postgers", which is no type of service.*Did you mean "postgres"/s,
  ],
  ['services: { db: oracle }', /Use one of: postgres, mysql/],
  ['services: { db: postgres:16-alpine }', /version is "16-alpine", which is no version.*such as 16/s],
  ['services: { db: { version: 16 } }', /services\.db\.type is missing/],
  ['services: { db: { type: redis, prot: 1 } }', /Unknown key "prot".*Did you mean "port"/s],
  ['services: { db: { type: redis, port: 80 } }', /from 1024 to 65535/],
  ['services: { db: { type: redis, database: a } }', /has `database`, which Redis does not use/],
  ['services: { db: { type: mysql, password: "a\\nb" } }', /holds a line break/],
  ['services: { My DB: redis }', /is not a service name/],
  ['services: postgres', /cannot be "postgres".*services: \{ db: postgres:16 \}/s],
  ['services: [postgres]', /must be a map, not a list/],
  ['services: { compose: ../a.yml }', /outside the repository/],
  ['services: { compose: a.yml, db: redis }', /stands beside other services/],
  [`services: { ${Array.from({ length: 21 }, (_, n) => `s${n}: redis`).join(', ')} }`, /more than 20 services/],
  ['env: { A: { service: db, resource: data } }', /must name one service or one resource/],
  ['env: { A: { resource: data, part: host } }', /part is only for a service/],
  ['env: { A: { service: db, part: hots } }', /Did you mean "host"/],
  ['env: { A: { servce: db } }', /Did you mean "service"/],
  ['env: { A: [a] }', /must be text, not a list/],
  ['network: { hosts: { service: [example.com] } }', /Unknown key "service"/],
])('%s is refused with the place and the remedy', (keys, expected) => {
  expect(refusal(keys)).toMatch(expected);
  expect(refusal(keys)).toMatch(/^3: /);
});
