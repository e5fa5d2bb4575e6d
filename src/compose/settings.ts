import { posix } from 'node:path';
import type { ServiceTypeName } from '../services/service.ts';
import { CannotStart, type Container, splitWords } from './container.ts';
import type { Variables } from './env-files.ts';
import type { Image } from './image.ts';
import { interpolator } from './interpolate.ts';

/** What a container's command and variables set, beside its login. */
export interface Settings {
  port?: number;
  webPort?: number;
  password?: string;
  replicaSet?: string;
  /** The names of those that are not applied, and that a working application is unlikely to depend on. */
  tuning: string[];
}

type Field = Exclude<keyof Settings, 'tuning'>;

interface Server {
  /** The start of the command that the image runs by itself. */
  program: RegExp;
  /** By option or variable. */
  applied: Record<string, Field>;
  /** Matched against `name=value`, in lower case and with dashes. Any other option changes the server. */
  tuning: RegExp;
  /** The variables that tune it. */
  variables?: RegExp;
}

const MYSQL: Server = {
  program: /^(?:mysqld|mariadbd)(?: |$)/,
  applied: { port: 'port', MYSQL_TCP_PORT: 'port' },
  tuning:
    /^(?:innodb-|max-|log-|slow-query|long-query|general-log|binlog-(?:cache|expire)|sync-binlog|table-|thread-|performance-schema|(?:skip|disable)-(?:log-bin|name-resolve|host-cache|ssl|mysqlx|character-set)|[\w-]*(?:-size|-timeout)=|bind-address|default-authentication-plugin|authentication-policy|mysql-native-password|character-set-(?:server=utf8|client)|collation-server=utf8|init-connect=set names utf8|explicit-defaults-for-timestamp|default-time-zone=(?:utc|\+00:00)|user=|datadir=|console=)/,
};
const REDIS: Server = {
  program: /^(?:redis|valkey)-server(?: |$)/,
  applied: { port: 'port', requirepass: 'password' },
  tuning:
    /^(?:append\w+|save|dir|dbfilename|log\w+|maxmemory[\w-]*|maxclients|bind|protected-mode|timeout|tcp-\w+|io-threads|stop-writes-on-bgsave-error|masterauth)=/,
};
const SERVERS: Record<ServiceTypeName, Server> = {
  postgres: {
    program: /^postgres(?: |$)/,
    applied: { p: 'port', port: 'port', PGPORT: 'port' },
    tuning:
      /^(?:log|max-|min-wal|checkpoint-|effective-|autovacuum|track-|pg-stat-statements\.|shared-preload-libraries=pg-stat-statements$|[\w-]*(?:-mem|-buffers|-cost|-timeout)=|(?:fsync|synchronous-commit|full-page-writes|listen-addresses|password-encryption|default-statistics-target|jit|[bdfin])=|timezone=utc)/,
    variables: /^POSTGRES_INITDB_ARGS$/,
  },
  mysql: MYSQL,
  mariadb: MYSQL,
  redis: REDIS,
  valkey: REDIS,
  mongodb: {
    program: /^mongod(?: |$)/,
    applied: { port: 'port', replset: 'replicaSet' },
    tuning:
      /^(?:bind-ip|quiet|log|wiredtiger|oplogsize|dbpath|keyfile|(?:no)?auth=|(?:no)?journal|smallfiles|storageengine=wiredtiger|ipv6)/,
  },
  rabbitmq: {
    program: /^rabbitmq-server(?: |$)/,
    applied: { RABBITMQ_NODE_PORT: 'port' },
    tuning: /^$/,
    variables: /^RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS$/,
  },
  minio: {
    program: /^(?:minio )?server(?: |$)/,
    applied: { address: 'port', 'console-address': 'webPort', MINIO_ADDRESS: 'port', MINIO_CONSOLE_ADDRESS: 'webPort' },
    tuning: /^(?:quiet|json|anonymous)=/,
    variables: /^MINIO_(?:DOMAIN|(?:SITE_)?REGION(?:_NAME)?|SERVER_URL|(?:API|KMS|NOTIFY)_\w+)$/,
  },
  mailpit: {
    program: /^mailpit(?: |$)/,
    applied: { smtp: 'port', listen: 'webPort', MP_SMTP_BIND_ADDR: 'port', MP_UI_BIND_ADDR: 'webPort' },
    tuning: /^(?:max|verbose|quiet|database|smtp-auth-(?:accept-any|allow-insecure))=/,
    variables: /^MP_/,
  },
};
const BITNAMI_CHANGES =
  /^(?:POSTGRESQL|MYSQL|MARIADB|REDIS|VALKEY|MONGODB|MINIO)_(?:REPLICA|EXTRA_|\w*TLS|\w*PORT_NUMBER)|^MONGODB_USERNAME$/;

/** Throws `CannotStart` for what would make it another server than the one that Firstrun starts. */
export function settingsOf(container: Container, image: Image, environment: Variables): Settings {
  const server = SERVERS[image.type];
  const settings: Settings = { tuning: [] };
  const apply = (name: string, value: string): boolean => {
    const field = Object.hasOwn(server.applied, name) ? server.applied[name] : undefined;
    if (field === 'port' || field === 'webPort') settings[field] = portIn(name, value);
    else if (field) settings[field] = value || undefined;
    return field !== undefined;
  };
  for (const [name, value] of environment) {
    if (value === '' || (/^[A-Z]/.test(name) && apply(name, value))) continue;
    if (image.isBitnami && BITNAMI_CHANGES.test(name)) throw changes(`its variable ${name}`);
    if (server.variables?.test(name) || (name === 'TZ' && !value.endsWith('UTC'))) settings.tuning.push(name);
  }
  for (const [written, value] of optionsIn(argumentsOf(container, image, environment), image.type)) {
    const name = dashed(written);
    if (apply(name, value)) continue;
    if (!server.tuning.test(`${name}=${dashed(value)}`)) throw changes(`its option ${written}`);
    settings.tuning.push(written);
  }
  return settings;
}

/** What the server's own program is given. */
function argumentsOf({ entrypoint, command, place }: Container, image: Image, environment: Variables): string[] {
  let words = [...entrypoint, ...command];
  const [shell = '', flag = '', script = ''] = words;
  if (/^(?:.*\/)?(?:ba)?sh$/.test(shell) && /^-\w*c$/.test(flag)) {
    const line = script.replaceAll('\\\n', '').trim();
    if (/[\n;&|<>`(]|\$\{(?!\w+(?:\}|:?[-+]))/.test(line)) throw changes('the shell script in its command');
    words = splitWords(interpolator((name) => environment.get(name))(line, place));
  }
  const start = words.findIndex((word) => !/^exec$|(?:^|\/)docker-entrypoint\.sh$/.test(word));
  words = start < 0 ? [] : words.slice(start);
  const [first, ...rest] = words;
  if (first === undefined && image.name === 'minio/minio')
    throw new CannotStart('its image only prints help without the command `server`');
  if (first === undefined || first.startsWith('-')) return words;
  const program = SERVERS[image.type].program.exec([posix.basename(first), ...rest].join(' '))?.[0];
  if (program === undefined) throw new CannotStart(`it runs ${posix.basename(first)} in place of the server`);
  return words.slice(program.trim().split(' ').length);
}

/** Names and values, of `--name=value`, `--name value…` and PostgreSQL's `-c name=value`. */
function optionsIn(args: string[], type: ServiceTypeName): [string, string][] {
  // Redis joins its arguments, so that "--port 1" is two words to it.
  const words = SERVERS[type] === REDIS ? args.flatMap((word) => word.split(/ (?<=^--\S+ ) */)) : args;
  const options: [string, string][] = [];
  for (const [index, word] of words.entries()) {
    const last = options.at(-1);
    if (word === '-c' && type === 'postgres') continue;
    if (word.startsWith('-') || (words[index - 1] === '-c' && type === 'postgres')) {
      const [name = '', value = ''] = word.replace(/^-c +|^-+/, '').split(/=(.*)/s);
      options.push([name, value]);
    } else if (last) last[1] ||= word;
    // MinIO's operands are its data folders. The others take a configuration file.
    else if (type !== 'minio') throw changes(`its configuration file ${word}`);
  }
  return options;
}

function portIn(name: string, address: string): number {
  const port = Number(/(?:^|:)(\d{1,5})$/.exec(address)?.[1]);
  if (port > 0 && port <= 65_535) return port;
  throw new CannotStart(`its setting ${name} names no port`);
}

function dashed(text: string): string {
  return text.toLowerCase().replaceAll('_', '-');
}

export function changes(what: string): CannotStart {
  return new CannotStart(`${what} changes the server, and Firstrun cannot apply it`);
}
