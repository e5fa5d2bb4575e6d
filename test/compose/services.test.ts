import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readImage } from '../../src/compose/image.ts';
import { readCompose } from '../../src/compose/read.ts';
import { openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';
import { errorOf, POSTGRES, readFiles, readOne } from './read-files.ts';

const composeOf = (services) => ({ 'compose.yaml': JSON.stringify({ services }, null, 1) });

describe('images', () => {
  test.each([
    ['postgres:16-alpine', 'postgres', '16'],
    ['postgres:alpine3.19', 'postgres', undefined],
    ['docker.io/library/postgres:15.4@sha256:0abc', 'postgres', '15.4'],
    ['postgres@sha256:1234', 'postgres', undefined],
    ['public.ecr.aws/docker/library/redis:7.2.4', 'redis', '7.2.4'],
    ['localhost:5000/mongo:latest', 'mongodb', undefined],
    ['pgvector/pgvector:pg16', 'postgres', '16'],
    ['pgvector/pgvector:0.8.0-pg17-bookworm', 'postgres', '17'],
    ['ankane/pgvector:v0.5.1', 'postgres', undefined],
    ['rabbitmq:3-management', 'rabbitmq', '3'],
    ['mysql:8.0.36-debian', 'mysql', '8.0.36'],
    ['quay.io/minio/minio:RELEASE.2024-05-10T01-41-38Z', 'minio', undefined],
    ['bitnamilegacy/minio:2024.5.1', 'minio', undefined],
    ['axllent/mailpit:v1.21', 'mailpit', '1.21'],
  ])('%s', (image, type, version) => {
    expect(readImage(image)).toMatchObject({ type, version });
  });

  test.each([
    [{ image: 'postgis/postgis:16-3.4' }, 'Firstrun has no server for the image postgis/postgis:16-3.4'],
    [{ image: 'ghcr.io/acme/postgres' }, 'Firstrun has no server for the image ghcr.io/acme/postgres'],
    [{ ...POSTGRES, build: '.' }, 'it is built from a Dockerfile'],
    [{ build: { context: '.' } }, 'it is built from a Dockerfile'],
    [null, 'it names no image'],
  ])('%j is not started', (keys, reason) => {
    expect(readOne(keys)).toEqual({ service: undefined, reason, notices: [] });
  });

  test('only the pgvector images have pgvector', () => {
    expect(readOne(POSTGRES).service.pgvector).toBe(false);
    expect(readOne({ ...POSTGRES, image: 'pgvector/pgvector:pg16' }).service.pgvector).toBe(true);
  });
});

describe('logins', () => {
  const loginOf = (image, environment, keys = {}, files = {}) => {
    const { service, reason } = readOne({ image, environment, ...keys }, files);
    if (!service) return reason;
    return [service.user, service.password, service.database, service.rootPassword].join(':').replace(/:+$/, '');
  };

  test.each([
    ['postgres', ['POSTGRES_PASSWORD=a=b'], 'postgres:a=b:postgres'],
    ['postgres', ['POSTGRES_USER=u', 'POSTGRES_PASSWORD=p', 'POSTGRES_DB='], 'u:p:u'],
    ['postgres', ['POSTGRES_PASSWORD=p', 'POSTGRES_HOST_AUTH_METHOD=trust'], 'postgres::postgres'],
    ['postgres', ['POSTGRES_PASSWORD'], 'its image refuses to start without POSTGRES_PASSWORD'],
    ['postgres', ['ALLOW_EMPTY_PASSWORD=yes'], 'its image refuses to start without POSTGRES_PASSWORD'],
    ['bitnami/postgresql', ['POSTGRESQL_USERNAME=u', 'ALLOW_EMPTY_PASSWORD=yes'], 'u::postgres'],
    ['mysql', ['MYSQL_ROOT_PASSWORD=r', 'MYSQL_DATABASE=d'], 'root:r:d'],
    ['mysql', ['MYSQL_ROOT_PASSWORD=r', 'MYSQL_USER=u', 'MYSQL_PASSWORD=p'], 'u:p::r'],
    ['mysql', ['MYSQL_ROOT_PASSWORD=r', 'MYSQL_USER=u'], 'root:r'],
    ['mysql', ['MYSQL_ALLOW_EMPTY_PASSWORD=1'], 'root'],
    ['mysql', ['MYSQL_USER=u', 'MYSQL_PASSWORD=p'], 'its image refuses to start without MYSQL_ROOT_PASSWORD'],
    ['mysql', ['MARIADB_ALLOW_EMPTY_ROOT_PASSWORD=1'], 'its image refuses to start without MYSQL_ROOT_PASSWORD'],
    ['mysql', ['MYSQL_ROOT_PASSWORD=r', 'MYSQL_USER=root'], 'its image refuses to start with MYSQL_USER=root'],
    ['mariadb', ['MYSQL_ROOT_PASSWORD=old', 'MARIADB_ROOT_PASSWORD=r'], 'root:r'],
    ['mariadb', ['MARIADB_ALLOW_EMPTY_ROOT_PASSWORD=1'], 'root'],
    ['redis', ['REDIS_PASSWORD=p'], ''],
    ['bitnami/redis', ['REDIS_PASSWORD=p'], ':p'],
    ['bitnami/valkey', [], 'its image refuses to start without VALKEY_PASSWORD'],
    ['mongo', ['MONGO_INITDB_DATABASE=d'], '::d'],
    ['mongo', ['MONGO_INITDB_ROOT_USERNAME=u', 'MONGO_INITDB_ROOT_PASSWORD=p'], 'u:p'],
    ['mongo', ['MONGO_INITDB_ROOT_USERNAME=u'], expect.stringContaining('refuses to start with only one of')],
    ['bitnami/mongodb', ['MONGODB_ROOT_PASSWORD=p'], 'root:p'],
    ['bitnami/mongodb', ['MONGODB_REPLICA_SET_MODE=primary'], expect.stringContaining('changes the server')],
    ['rabbitmq', ['RABBITMQ_DEFAULT_VHOST=v'], 'guest:guest:v'],
    ['bitnami/minio', ['MINIO_DEFAULT_BUCKETS=b'], 'minio:miniosecret:b'],
    ['bitnami/minio', ['MINIO_DEFAULT_BUCKETS=a,b'], 'Firstrun makes only one bucket, with no policy'],
    ['bitnami/minio', ['MINIO_ROOT_PASSWORD=short'], expect.stringContaining('fewer than 8')],
  ])('%s with %j', (image, environment, login) => {
    expect(loginOf(image, environment)).toEqual(login);
  });

  test.each([
    ['mysql', ['MYSQL_RANDOM_ROOT_PASSWORD=yes']],
    ['mysql/mysql-server', []],
  ])('root has a password that nothing knows: %s %j', (image, environment) => {
    expect(loginOf(image, environment)).toMatch(/^root:[\da-f-]{36}$/);
  });

  test('a password can be in a secret of the repository', () => {
    const text = `services:
  db: { image: postgres, secrets: [pw], environment: { POSTGRES_PASSWORD_FILE: /run/secrets/pw } }
secrets:
  pw: { file: db/password.txt }`;
    expect(readFiles({ 'compose.yaml': text, 'db/password.txt': 'hush\n' }).services[0].password).toBe('hush');
    expect(readFiles({ 'compose.yaml': text }).notStarted).toEqual([
      {
        name: 'db',
        image: 'postgres',
        reason: 'its POSTGRES_PASSWORD_FILE is no file of the repository',
        place: { file: 'compose.yaml', line: 2 },
      },
    ]);
  });
});

describe('ports', () => {
  test.each([
    ['5433:5432', 5433],
    ['127.0.0.1:5433:5432/tcp', 5433],
    ['[::1]:5433:5432', 5433],
    ['6000-6010:5432', 6000],
    [{ target: 5432, published: '5433' }, 5433],
    [{ target: 5432 }, 5432],
    ['5433:5432/udp', 5432],
    ['127.0.0.1::5432', 5432],
    [':5432', 5432],
    [5432, 5432],
  ])('%j', (port, expected) => {
    const { service, notices } = readOne({ ...POSTGRES, ports: [port] });
    expect([service.port, service.innerPort, notices]).toEqual([expected, 5432, []]);
  });

  test('a range is published port by port', () => {
    expect(readOne({ ...POSTGRES, ports: ['6000-6002:5431-5433'] }).service.port).toBe(6001);
  });

  test('an unpublished service takes no port that another container publishes', () => {
    const gis = { image: 'postgis/postgis', ports: ['5432:5432'] };
    const { services } = readFiles(composeOf({ a: POSTGRES, b: { ...POSTGRES, ports: ['5433:5432'] }, gis }));
    expect(services.map(({ port }) => port)).toEqual([5434, 5433]);
  });

  test('a port on which the server does not answer is named', () => {
    expect(readOne({ ...POSTGRES, ports: ['5433:5433'] }).notices).toMatchObject([
      { code: 'compose-not-applied', message: 'The service "db" is started without: the port 5433:5433.' },
    ]);
  });

  test.each([
    [{ image: 'axllent/mailpit' }, 8025],
    [{ image: 'axllent/mailpit', ports: ['80:8025'] }, 80],
    [{ image: 'rabbitmq:3-management' }, undefined],
    [{ image: 'rabbitmq:3', ports: ['15672:15672'] }, undefined],
    [{ image: 'rabbitmq:management', ports: ['15673:15672'] }, 15_673],
    [{ image: 'minio/minio', command: 'server /data --console-address ":8900"', ports: ['8901:8900'] }, 8901],
  ])('the web port of %j', (keys, webPort) => {
    expect(readOne(keys).service.webPort).toBe(webPort);
  });

  test('two services on one port are refused', () => {
    const text =
      'services:\n  a: { image: redis, network_mode: host }\n  b:\n    image: redis\n    ports:\n      - 6379:6379';
    expect(errorOf(text)).toMatchObject({
      code: 'bad-scenario',
      message: 'compose.yaml publishes both "a" and "b" on port 6379',
      at: 'compose.yaml:6',
    });
  });
});

describe('commands', () => {
  test.each([
    [
      { image: 'redis', command: 'redis-server --requirepass "a b" --port 6380' },
      { password: 'a b', port: 6380 },
    ],
    [{ image: 'redis', command: ['--requirepass pw'] }, { password: 'pw' }],
    [{ image: 'redis', command: '--requirepass ""' }, { password: undefined }],
    [
      {
        image: 'redis',
        environment: ['P=pw'],
        command: ['/bin/sh', '-c', 'exec redis-server \\\n --requirepass "$$P"'],
      },
      { password: 'pw' },
    ],
    [{ image: 'mongo', entrypoint: ['/usr/bin/mongod', '--replSet', 'rs0'] }, { replicaSet: 'rs0' }],
    [
      { ...POSTGRES, command: '-p 5433', ports: ['5434:5433'] },
      { port: 5434, innerPort: 5433 },
    ],
    [{ ...POSTGRES, command: ['postgres', '-c', 'port=5433'] }, { innerPort: 5433 }],
    [{ image: 'postgres', environment: { POSTGRES_PASSWORD: 'p', PGPORT: 5440 } }, { innerPort: 5440 }],
  ])('%j is applied', (keys, expected) => {
    expect(readOne(keys)).toMatchObject({ service: expected, notices: [] });
  });

  test.each([
    [{ image: 'redis', command: 'redis-server --save 60 1 --loglevel warning' }, 'save, loglevel'],
    [{ ...POSTGRES, command: 'postgres -c max_connections=200 -c fsync=off' }, 'max_connections, fsync'],
    [
      { image: 'mysql', environment: ['MYSQL_ROOT_PASSWORD=r'], command: '--character-set-server=utf8mb4' },
      'character-set-server',
    ],
    [{ image: 'axllent/mailpit', environment: { MP_MAX_MESSAGES: 5, TZ: 'Asia/Tokyo' } }, 'MP_MAX_MESSAGES, TZ'],
  ])('%j is only tuning', (keys, names) => {
    const { service, notices } = readOne(keys);
    expect([service.name, notices[0].message]).toEqual(['db', `The service "db" is started without: ${names}.`]);
  });

  test.each([
    [{ ...POSTGRES, command: 'postgres -c wal_level=logical' }, 'its option wal_level changes the server'],
    [{ image: 'redis', command: 'redis-server /etc/redis.conf' }, 'its configuration file /etc/redis.conf changes'],
    [{ image: 'redis', command: 'sh -c "seed && redis-server"' }, 'the shell script in its command changes'],
    [{ image: 'redis', command: 'redis-cli ping' }, 'it runs redis-cli in place of the server'],
    [{ image: 'redis', command: '--port 0' }, 'its setting port names no port'],
    [{ image: 'minio/minio' }, 'its image only prints help'],
    [{ image: 'rabbitmq', volumes: ['./my.conf:/etc/rabbitmq/rabbitmq.conf:ro'] }, 'its configuration my.conf changes'],
  ])('%j is not started', (keys, reason) => {
    expect(readOne(keys, { 'my.conf': '' })).toMatchObject({
      service: undefined,
      reason: expect.stringContaining(reason),
    });
  });
});

test('a container answers under its other names', () => {
  const keys = {
    container_name: 'App_DB',
    hostname: 'db',
    networks: { back: { aliases: ['pg', 'no name'] }, front: null },
  };
  expect(readOne({ ...POSTGRES, ...keys }).service.aliases).toEqual(['app_db', 'pg']);
});

describe('init scripts', () => {
  const INIT = '/docker-entrypoint-initdb.d';
  const mounted = (volumes, files, keys = POSTGRES) => {
    const { service, reason } = readOne({ ...keys, volumes }, files);
    return service ? service.initScripts : reason;
  };

  test('run in the order of their names in the container', () => {
    const files = {
      'init/2.sh': 'psql -U "$POSTGRES_USER"',
      'init/4.sql.gz': '',
      'init/README.md': '',
      'init/sub/1.sql': '',
      'z.sql': '',
    };
    const volumes = [
      'data:/var/lib/postgresql/data',
      '/tmp',
      `./init/:${INIT}/:ro`,
      { type: 'bind', source: 'z.sql', target: `${INIT}/3.sql` },
    ];
    expect(mounted(volumes, files)).toEqual(['init/2.sh', 'z.sql', 'init/4.sql.gz']);
  });

  test("get the container's variables", () => {
    const keys = { image: 'postgres', environment: ['POSTGRES_PASSWORD=p', 'MORE=a,b'], volumes: [`./init:${INIT}`] };
    expect(readOne(keys, { 'init/a.sh': '' }).service.environment).toEqual({ POSTGRES_PASSWORD: 'p', MORE: 'a,b' });
  });

  test('a folder that is not committed is empty, as Docker would make it', () => {
    expect(mounted([`./init:${INIT}`], {})).toBeUndefined();
  });

  test.each([
    [`./a.sql.xz:${INIT}/a.sql.xz`, 'Firstrun cannot run its init script a.sql.xz'],
    [`./a.sql.xz:${INIT}/a.sql`, 'Firstrun cannot run its init script a.sql.xz'],
    [`./gone.sql:${INIT}/a.sql`, 'its init script gone.sql is no file of the repository'],
    [`/a.sql:${INIT}/a.sql`, 'its init script /a.sql is no file of the repository'],
    [`../init:${INIT}`, 'its init scripts in ../init are outside the repository'],
    [`./init:${INIT}`, `its init script init/a.sql uses ${INIT}, which only the container has`],
  ])('%s', (volume, reason) => {
    expect(mounted([volume], { 'a.sql': '', 'a.sql.xz': '', 'init/a.sql': `\\i ${INIT}/parts/b.sql` })).toBe(reason);
  });

  test("MongoDB's are not run", () => {
    expect(mounted([`./i:${INIT}`], { 'i/a.js': '' }, { image: 'mongo' })).toBe(
      'Firstrun cannot run its init script i/a.js',
    );
  });

  test('a link out of the repository is not followed', () => {
    const root = scratch({ ...composeOf({ db: { ...POSTGRES, volumes: [`./init:${INIT}`] } }), 'init/b.sql': '' });
    symlinkSync(join(scratch({ 'decoy.sql': '' }), 'decoy.sql'), join(root, 'init/a.sql'));
    expect(readCompose(openTree(root), { files: ['compose.yaml'], env: {} })).toMatchObject({
      services: [],
      notStarted: [{ reason: 'its init script init/a.sql is no file of the repository' }],
    });
  });
});
