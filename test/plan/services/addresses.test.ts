import { expect, test } from '@jest/globals';
import { planFiles } from '../plan-files.ts';

const app = { 'package.json': { scripts: { test: 'jest' } } };
const allow = ['env-save', 'install', 'service', 'test'];
const place = { file: 'firstrun.yml', line: 4 };
const brief = ({ name, type, port, user, password, database, otherDatabases = [] }) =>
  `${name}=${type}://${user ?? ''}:${password ?? ''}@${port}/${[database ?? '', ...otherDatabases].join('+')}`;
const planWith = (template, keys, files) =>
  planFiles({ ...app, '.env.example': template, ...files }, { allow, ...keys });
const proposed = (...given) => planWith(...given).services.map(brief);
const db = (keys) => ({ name: 'db', type: 'postgres', place, ...keys });

test.each([
  ['URL=postgresql+asyncpg://a:b@localhost:5433/c', 'postgres=postgres://a:b@5433/c'],
  ['URL="postgres://a%40x:p%2Fq%@127.0.0.1/c?sslmode=disable&to=a@b"', 'postgres=postgres://a@x:p%2Fq%@5432/c'],
  ['URL=postgres://a:b@localhost', 'postgres=postgres://a:b@5432/a'],
  ['URL=jdbc:postgresql://[::1]/c?user=a&password=b', 'postgres=postgres://a:b@5432/c'],
  ['S_URL=jdbc:mariadb://localhost/c\nS_USERNAME=a\nS_PASSWORD=b', 'mariadb=mariadb://a:b@3306/c'],
  ['\ufeffexport URL=mysql2://root@0.0.0.0/c # local\r\n', 'mysql=mysql://root:@3306/c'],
  ['DSN=a:b@tcp(localhost:3307)/c?parseTime=true', 'mysql=mysql://a:b@3307/c'],
  [
    'URL=postgres://$U:${P}@${H:-localhost}/${D}\nU=a\nP=pa$word\nD=${U}_dev',
    'postgres=postgres://a:pa$word@5432/a_dev',
  ],
  ['P=${P:-b}\nURL=postgres://${NONE}:${P}@localhost:${PORT}/c', 'postgres=postgres://:b@5432/c'],
  ['URL=postgres://<user>:{password}@localhost/<your db>', 'postgres=postgres://:@5432/'],
  ['URL=postgres://postgres:changethis@db/c', 'db=postgres://postgres:changethis@5432/c'],
  ['A=mongodb://mongo/c\nB=mongodb://localhost:27018/c', 'mongo=mongodb://:@27018/c'],
  ['CACHE=redis://:b@localhost/1\nQUEUE=redis://:b@localhost/2', 'redis=redis://:b@6379/'],
  ['BROKER=amqp://a:b@localhost/c', 'rabbitmq=rabbitmq://a:b@5672/c'],
  [
    'DB_CONNECTION=pgsql\nDB_HOST=localhost\nDB_USERNAME=a\nDB_PASSWORD=null\nDB_DATABASE=c',
    'postgres=postgres://a:@5432/c',
  ],
  ['DB_HOST=localhost:3306\nDB_USER=a\nDB_PASS=b\nDB_NAME=c', 'mysql=mysql://a:b@3306/c'],
  ['DB_HOST=localhost\nDB_PORT=5432\nPOSTGRES_USER=a\nPOSTGRES_PASSWORD=b', 'postgres=postgres://a:b@5432/'],
  ['POSTGRES_USER=a\nPOSTGRES_DB=c\nPOSTGRES_TEST_DB=d', 'postgres=postgres://a:@5432/c+d'],
  ['URL=postgres://a@localhost/c\nPOSTGRES_PASSWORD=unused', 'postgres=postgres://a:@5432/c'],
  ['PGHOST=localhost\nPGPORT=6543\nPGUSER=a\nPGDATABASE=c', 'postgres=postgres://a:@6543/c'],
  ['REDIS_HOST=127.0.0.1\nCACHE_STORE=file\nQUEUE_CONNECTION=redis', 'redis=redis://:@6379/'],
  ['MAIL_HOST=mailhog\nMAIL_PORT=1025', 'mailhog=mailpit://:@1025/'],
  ['S3_ENDPOINT=http://localhost:9000\nS3_ACCESS_KEY=a\nS3_SECRET_KEY=b\nS3_BUCKET=c', 'minio=minio://a:b@9000/c'],
  ['URL=postgres://a:b@localhost/c\nTEST_URL=postgres://a:b@localhost/d', 'postgres=postgres://a:b@5432/c+d'],
])('%j asks for a service', (template, expected) => {
  expect(proposed(template)).toEqual([expected]);
});

test.each([
  '# URL=postgres://localhost/c',
  'URL=postgres://a:b@db.example.com/c\nPOSTGRES_USER=a',
  'URL=postgres://user:password@host:5432/c',
  'URL=postgres://***',
  'URL=postgres://localhost:port/c',
  'URL=mongodb+srv://a:b@cluster0.mongodb.net/c',
  'URL=rediss://localhost',
  'DB_CONNECTION=sqlite\nDB_HOST=127.0.0.1\nDB_PORT=3306',
  'REDIS_HOST=\nREDIS_PORT=6379',
  'REDIS_PASSWORD=',
  'REDIS_HOST=127.0.0.1\nCACHE_STORE=database',
  'MAIL_HOST=localhost\nMAIL_PORT=587',
  'MAIL_HOST=localhost',
  'MAIL_MAILER=log\nMAIL_HOST=localhost\nMAIL_PORT=1025',
  'MAIL_FROM_ADDRESS=me@localhost\nMAIL_FROM_PORT=1',
  'MAILPIT_HOST=http://localhost:8025',
  'MONGO_EXPRESS_PORT=8081\nPGADMIN_PASSWORD=b',
  'APP_HOST=localhost\nAPP_PORT=9000',
  'S3_ENDPOINT=http://localhost:4566',
  `A=${'x'.repeat(600)}\nURL=postgres://localhost/$A$A`,
])('%j asks for none', (template) => {
  expect(proposed(template)).toEqual([]);
});

test('two ports are two servers, and a replica set is taken', () => {
  const { services } = planWith('\nA=mongodb://localhost/c?replicaSet=rs0\nB=mongodb://localhost:27020/c');
  expect(services).toMatchObject([
    {
      name: 'mongodb',
      port: 27_017,
      replicaSet: 'rs0',
      origin: 'env-template',
      place: { file: '.env.example', line: 2 },
    },
    { name: 'mongodb-2', port: 27_020, replicaSet: undefined },
  ]);
});

const URL = 'URL=postgres://a:b@localhost:5433/c';

test.each([
  ['the template', {}, {}, 'db=postgres://a:b@5433/c'],
  ['its own keys', { services: [db({ port: 6000, database: 'own' })] }, {}, 'db=postgres://a:b@6000/own+c'],
  ["the scenario's env", { env: { URL: 'postgres://x:$y@localhost/z' } }, {}, 'db=postgres://x:$y@5432/z'],
  [
    "a step's env",
    { steps: [{ id: 't', action: 'test', env: { URL: 'postgres://localhost:5433/t' } }] },
    {},
    'db=postgres://a:b@5433/c+t',
  ],
  ['no variable that names it', { envReferences: { URL: { service: 'db' } } }, {}, 'db=postgres://:@5432/'],
  ['no secret', { env: { URL: 'postgres://x:y@localhost/z' }, secretEnv: { URL: 'S' } }, {}, 'db=postgres://:@5432/'],
  ['a committed .env', {}, { '.env': 'URL=postgres://localhost/kept' }, 'db=postgres://:@5432/kept'],
  ['.env.test too', {}, { '.env.test': `${URL}_test` }, 'db=postgres://a:b@5433/c+c_test'],
])('a written service follows %s', (_, keys, files, expected) => {
  expect(proposed(URL, { services: [db()], ...keys }, files)).toEqual([expected]);
});

test("a project's folder is read too", () => {
  const files = { 'api/package.json': app['package.json'], 'api/.env.sample': URL };
  expect(planFiles(files, { allow, services: [db()] }).services.map(brief)).toEqual(['db=postgres://a:b@5433/c']);
});

test('each address goes to the service that it means', () => {
  const template = `${URL}\nB=postgres://n@named:6000/n\nC=postgres://p@localhost:7000/p\nMAIL_HOST=localhost\nMAIL_PORT=2525`;
  const services = [db({ name: 'named' }), db({ name: 'pinned', port: 7000 }), db(), { name: 'm', type: 'mailpit' }];
  const plan = planWith(template, { services });
  expect(plan.services.map(brief)).toEqual([
    'named=postgres://n:@5432/n',
    'pinned=postgres://p:@7000/p',
    'db=postgres://a:b@5433/c',
    'm=mailpit://:@2525/',
  ]);
  expect(plan.services[0].innerPort).toBe(6000);
});

test.each([
  [`${URL}\nTEST_URL=postgres://other:b@localhost:5433/d`, db(), ['TEST_URL']],
  [URL, db({ password: 'own' }), ['URL']],
  ['A=mysql://a:b@localhost\nB=mysql://root@localhost', db({ type: 'mysql' }), []],
])('an address with another login is a warning: %j', (template, service, keys) => {
  const notices = planWith(template, { services: [service] }).notices.filter(({ level }) => level === 'warning');
  const ours = notices.filter(({ code }) => code === 'service-login-differs');
  expect(ours.map(({ message }) => message.split(' ')[3])).toEqual(keys);
});

test('a second service of a kind takes the next free port', () => {
  const services = ['mysql', 'mariadb', 'minio', 'minio'].map((type, index) => ({ name: `s${index}`, type }));
  const plan = planWith('', { services: [...services, db({ port: 3307 })] });
  expect(plan.services.map(({ port, webPort }) => [port, webPort].join())).toEqual([
    '3306,',
    '3308,',
    '9000,9001',
    '9002,9003',
    '3307,',
  ]);
});

test.each([
  [[db({ name: 'a', port: 6000 }), db({ port: 6000 })], {}, 'port 6000: the service a has it', 'another `port`.'],
  [[db()], { services: [5432] }, 'listens there for `network.services`', 'take 5432 out'],
  [[db({ port: 8443 })], { hosts: { test: ['a.test:8443'] } }, "the scenario's hosts", 'take 8443 out'],
])('a taken port is an error: %j', (services, rules, message, help) => {
  const network = { hosts: {}, deny: [], services: [], ...rules };
  expect(() => planWith('', { services, network })).toThrow(
    expect.objectContaining({
      code: 'bad-scenario',
      message: expect.stringContaining(message),
      help: expect.stringContaining(help),
      place,
    }),
  );
});

test.each([
  [{}, 'db=postgres://a:b@5432/shared'],
  [{ 'api/.env.example': 'URL=postgres://localhost/own' }, 'db=postgres://:@5432/own'],
])('the env file above the directory counts only where it has none: %j', (own, expected) => {
  const files = { 'api/package.json': app['package.json'], '.env': 'URL=postgres://a:b@localhost/shared', ...own };
  expect(planFiles(files, { allow, directory: 'api', services: [db()] }).services.map(brief)).toEqual([expected]);
});

test.each([
  ['createdb c', 'a:b@5432/postgres'],
  ['psql -c "CREATE DATABASE c"', 'a:b@5432/postgres'],
  ['bin/console doctrine:database:create', 'a:b@5432/postgres'],
  ['createuser -s a', ':@5432/c'],
  [`psql -c "create role a login" && createdb -O a c`, ':@5432/postgres'],
  ['node scripts/createUser.js', 'a:b@5432/c'],
])('what the step `%s` makes is left to it', (run, expected) => {
  const steps = [{ id: 'make', action: 'test', run }];
  expect(proposed('A=postgres://a:b@localhost/c\nB=mongodb://a:b@localhost/c', { steps })).toEqual([
    `postgres=postgres://${expected}`,
    'mongodb=mongodb://a:b@27017/c',
  ]);
});
