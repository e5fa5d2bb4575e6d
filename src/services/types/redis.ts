import { answersWith } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';

const clients = (name: string): string[] => [`${name}-cli`, `${name}-benchmark`];
// Each write goes to the log file at once, so that a checkpoint has it.
const start = (program: string): string => `
login=()
if [ -n "$password" ]; then login+=(--requirepass "$password"); fi
if [ "\${user:-default}" != default ]; then login+=(--user "$user" on "\${password:+>}\${password:-nopass}" '~*' '&*' +@all); fi
exec ${program} --port "$port" --bind \${loopback//,/ } --save '' --appendonly yes --appendfsync no "\${login[@]}"`;

export const redis: ServiceType = {
  title: 'Redis',
  port: 6379,
  schemes: ['redis'],
  images: ['redis', 'bitnami/redis'],
  variables: {},
  takes: ['user', 'password'],
  login: {},

  program: 'redis-server',
  clients: clients('redis'),
  condaForge: () => ({ name: 'redis-server', usual: '7' }),
  debian: { name: 'redis-server', folder: '/usr/bin' },

  start: start('redis-server'),
  probe: answersWith('PING\r\n', /^(?:\+PONG|-NOAUTH)/),
};

export const valkey: ServiceType = {
  ...redis,
  title: 'Valkey',
  schemes: ['redis', 'valkey'],
  images: ['valkey/valkey', 'bitnami/valkey'],

  program: 'valkey-server',
  clients: [...clients('valkey'), ...clients('redis')],
  condaForge: () => ({ name: 'valkey-server' }),
  debian: { name: 'valkey-server', folder: '/usr/bin' },

  start: start('valkey-server'),
};
