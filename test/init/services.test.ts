import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { openTree } from '../../src/files/tree.ts';
import { initRepository } from '../../src/init/init.ts';
import { planScenario } from '../../src/plan/plan.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { cliJson } from '../support/cli.ts';
import { makeRepo } from '../support/repo.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const app = { 'package.json': { scripts: { test: 'node -e 0' } }, '.gitignore': '.env\n' };
const compose = { 'compose.yml': { services: { db: { image: 'postgres:16', environment: ['POSTGRES_PASSWORD=b'] } } } };
const template = { '.env.example': 'A=redis://:b@localhost:6380\n' };
const env = { MYSQL_ROOT_PASSWORD: 'a: "b" # c', MYSQL_DATABASE: '007' };
const services = { null: { image: 'mysql:8.0.36', env, ports: ['3307:3306'] }, redis: 'redis:7.2.4' };
const workflow = { '.github/workflows/ci.yml': { jobs: { test: { services } } } };

function init(files, untracked = {}) {
  const repo = makeRepo({ ...app, ...files });
  writeFiles(repo, untracked);
  const { notices } = initRepository(repo, scratch(), 'acme/firstrun@v1');
  const text = readFileSync(join(repo, '.github/firstrun.yml'), 'utf8');
  const [scenario] = loadScenarios({ file: 'firstrun.yml', text }, { names: [] });
  return { repo, notices, text, scenario, planned: planScenario(scenario, openTree(repo), {}).services };
}

test('a Compose file is named, and the workflow allows services', () => {
  const { repo, scenario, notices, text } = init(compose);
  expect(scenario).toMatchObject({ allow: ['install', 'service', 'test'], services: { compose: undefined } });
  expect(text).toContain('service   waits for db');
  expect(notices.filter(({ message }) => message.includes('db'))).toMatchObject([{ code: 'services-detected' }]);
  expect(readFileSync(join(repo, '.github/workflows/firstrun.yml'), 'utf8')).toContain('install, service, build');
});

test('other services are listed, with what the template does not say', () => {
  const { text, planned } = init({ ...template, ...workflow });
  expect(text).toContain('redis: redis:7 # from .env.example');
  expect(planned).toMatchObject([
    { name: 'redis', port: 6380, password: 'b', origin: 'scenario' },
    { name: 'null', version: '8.0', port: 3307, user: 'root', password: env.MYSQL_ROOT_PASSWORD, database: '007' },
  ]);
});

test('services of a Compose file and of another source stay detected', () => {
  const { scenario, planned } = init({ ...compose, ...template });
  expect([scenario.services, planned.map(({ name }) => name)]).toEqual([undefined, ['db', 'redis']]);
});

test("the owner's own .env is not read", () => {
  const { scenario } = init({}, { '.env': 'A=postgres://me:mine@localhost/c' });
  expect([scenario.services, scenario.allow]).toEqual([undefined, ['install', 'test']]);
});

test('a plan shows the proposal, and a run that does not allow it says nothing', async () => {
  const cwd = makeRepo({ ...app, ...template });
  const noticesOf = async (command) =>
    (await cliJson([command, '--allow', 'env-save'], { cwd })).scenario.notices.map(({ code }) => code);
  expect(await noticesOf('plan')).toContain('services-proposed');
  expect(await noticesOf('run')).not.toContain('services-proposed');
});
