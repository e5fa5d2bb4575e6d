import { randomUUID } from 'node:crypto';
import type { Service, ServiceTypeName } from '../services/service.ts';
import { TYPES } from '../services/types.ts';
import { CannotStart } from './container.ts';
import type { Image } from './image.ts';

type Credentials = Pick<Service, 'user' | 'password' | 'database' | 'rootPassword'>;
/** The first of these variables that has a value. */
export type ReadVariable = (...names: string[]) => string | undefined;
type Rule = (given: Credentials, read: ReadVariable, image: Image) => Credentials;

const RULES: Record<ServiceTypeName, Rule> = {
  postgres: postgresLogin,
  mysql: mysqlLogin,
  mariadb: mysqlLogin,
  redis: redisLogin,
  valkey: redisLogin,
  mongodb: mongoLogin,
  rabbitmq: (given) => ({ ...TYPES.rabbitmq.login, ...given }),
  minio: minioLogin,
  mailpit: () => ({}),
};

/** The login that an image makes of its variables. Throws `CannotStart` where the image would refuse them. */
export function loginOf(image: Image, read: ReadVariable): Credentials {
  const given = Object.entries(TYPES[image.type].variables).flatMap(([field, names]) => {
    const value = read(...names);
    return value === undefined ? [] : [[field, value]];
  });
  return RULES[image.type](Object.fromEntries(given), read, image);
}

function postgresLogin(
  { user = 'postgres', password, database }: Credentials,
  read: ReadVariable,
  image: Image,
): Credentials {
  const login = { user, database: database ?? (image.isBitnami ? 'postgres' : user) };
  if (read('POSTGRES_HOST_AUTH_METHOD') === 'trust') return login;
  if (password === undefined && !allowsEmpty(image, read)) throw refuses('without POSTGRES_PASSWORD');
  return { ...login, password };
}

function mysqlLogin(given: Credentials, read: ReadVariable, image: Image): Credentials {
  const { user, password, database } = given;
  const switchOn = (...names: string[]): boolean =>
    read(...names.filter((name) => image.type === 'mariadb' || name.startsWith('MYSQL'))) !== undefined;
  const isRandom =
    switchOn('MYSQL_RANDOM_ROOT_PASSWORD', 'MARIADB_RANDOM_ROOT_PASSWORD') ||
    (image.name === 'mysql/mysql-server' &&
      given.rootPassword === undefined &&
      !switchOn('MYSQL_ALLOW_EMPTY_PASSWORD'));
  const rootPassword = isRandom ? randomUUID() : given.rootPassword;
  const mayBeEmpty =
    switchOn('MYSQL_ALLOW_EMPTY_PASSWORD', 'MARIADB_ALLOW_EMPTY_ROOT_PASSWORD') || allowsEmpty(image, read);
  if (rootPassword === undefined && !mayBeEmpty)
    throw refuses(`without ${TYPES[image.type].variables.rootPassword?.[0]}`);
  if (user === 'root' && image.name === 'mysql') throw refuses('with MYSQL_USER=root');
  // The images make no user who has no password.
  const hasUser = user !== undefined && user !== 'root' && (password !== undefined || image.isBitnami);
  return hasUser ? { user, password, database, rootPassword } : { user: 'root', password: rootPassword, database };
}

/** The official images take a password only from their command. */
function redisLogin(_: Credentials, read: ReadVariable, image: Image): Credentials {
  if (!image.isBitnami) return {};
  const name = `${image.type.toUpperCase()}_PASSWORD`;
  if (read(name) === undefined && !allowsEmpty(image, read)) throw refuses(`without ${name}`);
  return { password: read(name) };
}

function mongoLogin(given: Credentials, read: ReadVariable, { isBitnami }: Image): Credentials {
  if (isBitnami) {
    const password = read('MONGODB_ROOT_PASSWORD');
    return password === undefined ? {} : { user: read('MONGODB_ROOT_USER') ?? 'root', password };
  }
  if ((given.user === undefined) === (given.password === undefined)) return given;
  throw refuses('with only one of MONGO_INITDB_ROOT_USERNAME and MONGO_INITDB_ROOT_PASSWORD');
}

function minioLogin(given: Credentials, read: ReadVariable, { isBitnami }: Image): Credentials {
  const login = { ...(isBitnami ? { user: 'minio', password: 'miniosecret' } : TYPES.minio.login), ...given };
  if ((login.password ?? '').length < 8) throw refuses('with a password of fewer than 8 characters');
  const buckets = isBitnami ? read('MINIO_DEFAULT_BUCKETS') : undefined;
  if (/[,;: ]/.test(buckets ?? '')) throw new CannotStart('Firstrun makes only one bucket, with no policy');
  return { ...login, database: buckets };
}

function allowsEmpty({ isBitnami }: Image, read: ReadVariable): boolean {
  return isBitnami && /^(?:yes|true|1)$/i.test(read('ALLOW_EMPTY_PASSWORD') ?? '');
}

function refuses(condition: string): CannotStart {
  return new CannotStart(`its image refuses to start ${condition}`);
}
