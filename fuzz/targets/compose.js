import assert from 'node:assert/strict';
import { isOutside } from '../../src/compose/load.ts';
import { readCompose } from '../../src/compose/read.ts';
import { services as schema } from '../../src/scenario/service-schema.ts';
import { treeOf, unlessRefused } from '../repository.js';

export const words = [
  ...'${ } :- :? :+ $$ $A &a *a <<: !reset !override !!binary !!set [ ] { , " \' \\ - ../ 65535 0 /udp __proto__ constructor'.split(
    ' ',
  ),
  ...'image build ports environment env_file command entrypoint volumes extends include profiles depends_on secrets'
    .concat(' configs networks aliases hostname network_mode file service path published target source type')
    .split(' ')
    .map((key) => `${key}: `),
  ...'postgres mysql mariadb redis valkey/valkey mongo rabbitmq minio/minio axllent/mailpit bitnami/ --port'.split(' '),
  ' ',
];

export const seeds = () => [
  'services: {db: {image: "postgres:${V:-16}", ports: ["5433:5432"], environment: [POSTGRES_PASSWORD=$A]}}\n== .env\nA="b\\n${C:-d}"',
  'x-a: &a {image: redis:7, command: redis-server --port 6390 --save ""}\nservices: {a: {<<: *a, ports: ["65530-65535:6385-6390"]}, b: {extends: a, ports: !reset [], depends_on: [a]}}',
  'include: [b.yml]\n== b.yml\nservices: {m: {image: mysql:8.4, env_file: e, volumes: ["./i:/docker-entrypoint-initdb.d"]}}\n== e.example\nMYSQL_ROOT_PASSWORD=a\n== i/a.sql\n',
  'services: {m: {image: mongo, command: [--replSet, a], secrets: [s], environment: {MONGO_INITDB_ROOT_PASSWORD_FILE: /run/secrets/s}}}\nsecrets: {s: {file: s}}\n== s\na',
  'services:\n  s:\n    image: minio/minio\n    command: server /d --console-address :9001\n    ports:\n      - {target: 9000, published: 9002}\n  q: {image: rabbitmq:4-management, network_mode: host}\n',
];

export function fuzz(input) {
  const tree = treeOf(input, 'compose.yaml');
  const { services = [] } = unlessRefused(() => readCompose(tree, { files: ['compose.yaml'], env: {} })) ?? {};
  const ports = services.flatMap(({ port, webPort }) => [port, webPort ?? []].flat());
  assert.equal(new Set(ports).size, ports.length, 'two servers have one port');
  for (const port of ports) assert.ok(Number.isInteger(port) && port >= 1 && port <= 65_535, `${port} is no port`);
  for (const { type, version, initScripts = [] } of services) {
    schema.parse({ one: { type, version } });
    assert.deepEqual(initScripts.filter(isOutside), []);
  }
}
