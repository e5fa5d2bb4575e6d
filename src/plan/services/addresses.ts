import { orUndefined, type Place } from '../../errors/errors.ts';
import { type Login, SERVICE_TYPES, type ServiceTypeName } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import { isLoopbackHost } from '../../text/host-name.ts';
import type { Variables } from './variables.ts';

/** Where a variable, or a group of them, says that a server is. */
export interface Address extends Login {
  type: ServiceTypeName;
  /** `localhost` stands for every name of the machine itself. */
  host: string;
  port: number;
  replicaSet?: string;
  /** The variable that marks it. */
  key: string;
  place?: Place;
  /** Nothing shows that the project uses it, so it shapes a written service and proposes none. */
  isDoubtful?: boolean;
}

type Parts = Partial<Omit<Address, 'port'>> & { port?: string; isUrl?: boolean };

const MOST_ADDRESSES = 100;

const URL_PARTS =
  /^(?:jdbc:|r2dbc:)?(?<scheme>[a-z\d+]+):\/\/(?:(?<user>[^:/]*)(?::(?<password>[^/]*))?@)?(?<host>\[[\d:]+\]|[^:/?]*)(?::(?<port>[^/?]*))?(?:\/(?<path>[^?]*))?(?:\?(?<query>.*))?$/i;
// Go's MySQL driver: user:password@tcp(host:port)/database.
const GO_DSN = /^(?:mysql:\/\/)?(.*@)tcp\(([^()]*)\)(?=\/)/;
// Unlike `changethis`, these do not work as written.
const NO_VALUE = /^(?:null|nil|none|\[.*\])?$|<[^<>]*>|\{[^{}]*\}|\*{3}|\.{3}|…|\p{Cc}/iu;

/** How the names of a group's variables end. */
const ENDINGS = {
  host: ['HOST', 'HOSTNAME', 'SERVER', 'ADDRESS', 'ADDR', 'ENDPOINT', 'ENDPOINT_URL'],
  type: ['CONNECTION', 'DIALECT', 'DRIVER', 'ADAPTER', 'ENGINE', 'TYPE', 'CLIENT', 'MAILER'],
  port: ['PORT'],
  user: ['USERNAME', 'USER', 'ROOT_USER', 'ACCESS_KEY', 'ACCESS_KEY_ID'],
  password: ['PASSWORD', 'PASS', 'ROOT_PASSWORD', 'SECRET_KEY', 'SECRET_ACCESS_KEY'],
  database: ['DATABASE', 'DB', 'NAME', 'DBNAME', 'DB_NAME', 'VHOST', 'BUCKET', 'BUCKET_NAME'],
};
const GROUP_KEY = new RegExp(`^(PG|.+?_)(?:${Object.values(ENDINGS).flat().join('|')})$`);

/** The words by which variables and their values name a type. */
const WORDS: Record<ServiceTypeName, RegExp> = {
  postgres: /^(?:postgres(?:ql)?|pg|pgsql|pgx)$/,
  mariadb: /^mariadb$/,
  mysql: /^mysql2?$/,
  valkey: /^valkey$/,
  redis: /^(?:php|p|io)?redis$/,
  mongodb: /^mongo(?:db)?$/,
  rabbitmq: /^(?:rabbit(?:mq)?|amqp)$/,
  minio: /^(?:minio|s3)$/,
  mailpit: /^(?:smtp|e?mail|mailer|mailpit|mailhog|maildev)$/,
};
// The word of a prefix that may name a type. MONGO_EXPRESS_ and MAIL_FROM_ are about something else.
const LAST_WORD = /(?:^|_)([A-Z\d]+)(?:_(?:DB|DATABASE|TEST|INITDB|ROOT|DEFAULT|CACHE|QUEUE))*_?$/;
const NO_SERVER = /sqlite|^(?:log|array|file|local|memory|sqlsrv|mssql|oracle)$/i;
// Laravel's template has an address for Redis, and these say whether anything uses it.
const BACKEND_CHOICE = /^(?:CACHE|QUEUE|SESSION|BROADCAST)_(?:DRIVER|STORE|CONNECTION)$/;

/** The addresses of servers among the variables that one program sees: URLs first. */
export function findAddresses(variables: Variables): Address[] {
  const urls = [...variables].flatMap(([key, { value }]): Parts[] => {
    const url = readUrl(value.trim());
    if (url?.type === undefined) return [];
    // As SPRING_DATASOURCE_USERNAME beside SPRING_DATASOURCE_URL.
    const { user, password, database } = readGroup(key.replace(/[^_]+$/, ''), variables);
    const login = url.user || url.password ? url : { user, password };
    // PostgreSQL's clients ask for the database of the user's name.
    const implied = url.type === 'postgres' ? login.user : undefined;
    return [{ ...url, ...login, database: url.database ?? database ?? implied, key }];
  });
  const prefixes = new Set([...variables.keys()].flatMap((key) => GROUP_KEY.exec(key)?.[1] ?? []));
  const groups = [...prefixes].map((prefix) => readGroup(prefix, variables)).filter(({ type }) => type);
  const placed = [...urls, ...groups.filter(({ host }) => host !== undefined)].slice(0, MOST_ADDRESSES);

  // POSTGRES_USER and its kin add to a DB_HOST, or else stand for a server on localhost. A URL says all by itself.
  const hostless = groups
    .filter(({ host }) => host === undefined)
    .slice(0, MOST_ADDRESSES)
    .flatMap((group): Parts[] => {
      const other = placed.find(({ type }) => isSameKind(type, group.type));
      if (other) return other.isUrl ? [] : [{ ...group, host: other.host, port: other.port }];
      return [{ ...group, host: 'localhost' }];
    });

  const choices = [...variables].flatMap(([key, { value }]) => (BACKEND_CHOICE.test(key) ? value : []));
  const isRedisUnused = choices.length > 0 && !choices.some((choice) => typeNamedBy(choice) === 'redis');
  return [...placed, ...hostless].flatMap((parts) => complete(parts, variables, isRedisUnused));
}

/** Whether the clients of one type can use the other, as with MySQL and MariaDB. */
export function isSameKind(a: ServiceTypeName | undefined, b: ServiceTypeName | undefined): boolean {
  return a !== undefined && b !== undefined && TYPES[a].port === TYPES[b].port;
}

export function typeNamedBy(text: string): ServiceTypeName | undefined {
  const words = text.toLowerCase().split(/[^a-z\d]+/);
  return SERVICE_TYPES.find((type) => words.some((word) => WORDS[type].test(word)));
}

function readUrl(text: string): Parts | undefined {
  const parts = URL_PARTS.exec(text.replace(GO_DSN, 'mysql://$1$2'))?.groups;
  if (parts === undefined) return undefined;
  const { scheme = '', host, port, path, query } = parts;
  const options = new URLSearchParams(query);
  const decoded = (part: string | undefined): string | undefined =>
    valueOf(orUndefined(() => part && decodeURIComponent(part)) ?? part);
  return {
    type: typeNamedBy(scheme),
    host,
    port,
    user: decoded(parts.user) ?? valueOf(options.get('user')),
    password: decoded(parts.password) ?? valueOf(options.get('password')),
    database: decoded(path),
    replicaSet: valueOf(options.get('replicaSet')),
    isUrl: true,
  };
}

function readGroup(prefix: string, variables: Variables): Parts {
  const keyOf = (part: keyof typeof ENDINGS): string | undefined =>
    ENDINGS[part].map((ending) => prefix + ending).find((key) => variables.has(key));
  const read = (part: keyof typeof ENDINGS): string | undefined => variables.get(keyOf(part) ?? '')?.value.trim();
  const [user, password, database] = [valueOf(read('user')), valueOf(read('password')), valueOf(read('database'))];
  const [written, choice = ''] = [read('host'), read('type')];
  // The host may have a port, and for S3 it is a URL.
  const where = written === undefined ? undefined : (readUrl(written) ?? readUrl(`tcp://${written}`) ?? { host: '' });
  const port = where?.port ?? valueOf(read('port'));
  const byPort = SERVICE_TYPES.find((type) => type !== 'minio' && String(TYPES[type].port) === port);
  const type =
    typeNamedBy(LAST_WORD.exec(prefix)?.[1] ?? '') ??
    (/DB|DATA|SQL|ORM/.test(prefix) ? typeNamedBy(choice) : undefined) ??
    byPort;
  const isWebPage = /^https?:/.test(written ?? '') && type !== 'minio';
  const needsHost = type === 'minio' || type === 'mailpit' || !(user ?? password ?? database ?? port ?? choice);
  const isAddress = !NO_SERVER.test(choice) && !isWebPage && !where?.type && (where !== undefined || !needsHost);
  const key =
    keyOf('host') ?? keyOf('type') ?? keyOf('port') ?? keyOf('user') ?? keyOf('password') ?? keyOf('database');
  return { type: isAddress ? type : undefined, host: where?.host, port, user, password, database, key };
}

function complete(parts: Parts, variables: Variables, isRedisUnused: boolean): Address[] {
  const { type, key = '', replicaSet } = parts;
  const written = parts.host?.toLowerCase() ?? '';
  const host = isLoopbackHost(written) || written === '0.0.0.0' ? 'localhost' : valueOf(written);
  if (type === undefined || host === undefined) return [];
  const usual = TYPES[type];
  const port = Number(valueOf(parts.port) ?? usual.port);
  // A server runs without root, so it cannot have a lower one.
  if (!Number.isInteger(port) || port < 1024 || port > 65_535) return [];
  const login = Object.fromEntries(usual.takes.flatMap((part) => (parts[part] ? [[part, parts[part]]] : [])));
  // On another port, mail or S3 is as likely something else.
  const isOther = (type === 'mailpit' || type === 'minio') && parts.port !== String(usual.port);
  const isDoubtful = isOther || (type === 'redis' && !parts.isUrl && isRedisUnused);
  return [{ type, host, port, ...login, replicaSet, key, place: variables.get(key)?.locate(), isDoubtful }];
}

function valueOf(text: string | null | undefined): string | undefined {
  return NO_VALUE.test(text ?? '') ? undefined : (text as string);
}
