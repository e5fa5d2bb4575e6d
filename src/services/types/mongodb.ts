import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { exchange } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';

const OP_MSG = 2013;
/** A message's header, its flags and the kind of its one section. */
const HEAD_BYTES = 21;
const HELLO = { isMaster: 1, $db: 'admin' };

export const mongodb: ServiceType = {
  title: 'MongoDB',
  port: 27_017,
  schemes: ['mongodb'],
  images: ['mongo', 'mongodb/mongodb-community-server', 'bitnami/mongodb'],
  variables: {
    user: ['MONGO_INITDB_ROOT_USERNAME', 'MONGODB_INITDB_ROOT_USERNAME'],
    password: ['MONGO_INITDB_ROOT_PASSWORD', 'MONGODB_INITDB_ROOT_PASSWORD'],
    database: ['MONGO_INITDB_DATABASE'],
  },
  takes: ['user', 'password', 'database'],
  login: { database: 'app' },
  url({ href }, { user, password }) {
    return user && password ? `${href}?authSource=admin` : href;
  },

  program: 'mongod',
  clients: ['mongodump', 'mongorestore', 'mongoimport', 'mongoexport'],
  condaForge: () => ({
    name: 'mongodb',
    usual: '8.0',
    finish:
      '"$mise" install conda:mongo-tools@100\nln -sf "$("$mise" where conda:mongo-tools@100)"/bin/mongo* prefix/bin/',
  }),

  env: ({ replicaSet = '' }) => ({ replica_set: replicaSet }),
  init: 'mkdir data; (umask 077; echo "firstrun$RANDOM$RANDOM" >key)',
  start: `
options=(--dbpath data --port "$port" --bind_ip "$loopback" --nounixsocket --quiet --wiredTigerCacheSizeGB 1)
if [[ $loopback = *:* ]]; then options+=(--ipv6); fi
if [ -n "$replica_set" ]; then options+=(--replSet "$replica_set"); fi
if [[ $is_set_up && $user && $password ]]; then options+=(--auth \${replica_set:+--keyFile key}); fi
exec mongod "\${options[@]}"`,
  async probe(socket, _, isSetUp) {
    const { ok, ismaster } = await command(socket, HELLO);
    // A replica set takes writes only after it is initiated.
    return isSetUp ? ismaster === true : ok === 1;
  },
  async setUpOver(connect, { user, password, database = 'app', replicaSet, port, origin }) {
    const socket = await connect();
    const order = async (request: object): Promise<void> => {
      const { ok, errmsg } = await command(socket, request);
      if (ok !== 1) throw new Error(String(errmsg));
    };
    try {
      if (replicaSet) {
        const members = [{ _id: 0, host: `127.0.0.1:${port}` }];
        await order({ replSetInitiate: { _id: replicaSet, members }, $db: 'admin' });
        while (!(await command(socket, HELLO)).ismaster) await sleep(50);
      }
      if (!user || !password) return false;
      // A URL without authSource logs in to its own database. The image has its user in admin alone.
      for (const $db of new Set(['admin', origin === 'compose' ? 'admin' : database])) {
        const roles = [{ role: 'root', db: 'admin' }];
        await order({ createUser: user, pwd: password, roles, writeConcern: { j: true }, $db });
      }
      return true;
    } finally {
      socket.destroy();
    }
  },
};

async function command(socket: Socket, request: object): Promise<Record<string, unknown>> {
  const { deserialize, serialize } = await import('bson');
  const message = Buffer.concat([Buffer.alloc(HEAD_BYTES), serialize(request)]);
  message.writeInt32LE(message.length);
  message.writeInt32LE(OP_MSG, 12);
  const answer = await exchange(socket, message, (bytes) => bytes.length > 4 && bytes.length >= bytes.readInt32LE());
  return deserialize(answer.subarray(HEAD_BYTES));
}
