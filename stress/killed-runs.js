// The kinds of run that are killed. `stored` matches the real tools that one starts with, and it lacks `fetches` anew each time.
import { script } from './machine.js';
import { USE_TOOL } from './mirror.js';
import { SERVICES } from './real-tools.js';

const PRINT = script('print', 'sleep 600 & seq 1000');
const FETCHING = { allow: ['install', 'script'], steps: [PRINT, USE_TOOL] };
const SERVER = `${process.execPath} -e "require('net').createServer().listen(3000)"`;

export const fetch = { name: 'fetch', stored: /^mise/, fetches: 'node', scenario: FETCHING };

export const mise = { name: 'mise', stored: /^mise/, fetches: '(?:mise|node)', scenario: FETCHING };

export const stored = {
  name: 'stored',
  stored: /^mise/,
  scenario: {
    allow: ['install', 'script', 'launch'],
    home: { files: { '.toolrc': './toolrc' } },
    steps: [
      PRINT,
      script('write', 'touch file-{1..200}; : <>/dev/tcp/denied.stress.test/80 || true', { checkpoint: true }),
      { action: 'rollback', to: 'write' },
      { action: 'launch', run: SERVER },
      USE_TOOL,
    ],
  },
};

export const services = {
  name: 'services',
  stored: /^mise|-server/,
  scenario: {
    allow: ['install', 'service', 'script'],
    services: SERVICES,
    steps: [
      PRINT,
      'service',
      script('seed', "psql -c 'create table kept as select 1'; redis-cli set kept 1"),
      script('spoil', "psql -c 'drop table kept'; redis-cli del kept", { checkpoint: true }),
      { action: 'rollback', to: 'spoil' },
      script('read', '[ "$(psql -Atc "table kept") $(redis-cli get kept)" = "1 1" ]'),
    ],
  },
};
