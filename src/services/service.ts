import type { Place } from '../errors/errors.ts';

export const SERVICE_TYPES = [
  'postgres',
  'mysql',
  'mariadb',
  'redis',
  'valkey',
  'mongodb',
  'rabbitmq',
  'minio',
  'mailpit',
] as const;
export type ServiceTypeName = (typeof SERVICE_TYPES)[number];

export const MAX_SERVICES = 20;

/** What is left out is the type's default. Without `password`, the server asks for none where it can do without. */
export interface Login {
  user?: string;
  password?: string;
  /** For RabbitMQ the virtual host, and for MinIO a bucket. */
  database?: string;
}

/** A service as a scenario names it. */
export interface WantedService extends Login {
  name: string;
  type: ServiceTypeName;
  /** One to three numbers, such as `16` or `8.0`. Undefined: the type's usual one. */
  version?: string;
  port?: number;
  place?: Place;
}

/** A service that is ready to be started. */
export interface Service extends WantedService {
  /** On localhost. */
  port: number;
  /** A scenario's version must be had. For the others the nearest will do. */
  origin: 'scenario' | 'compose' | 'env-template' | 'workflow';
  /** The names that lead to it, beside `name`. */
  aliases?: string[];
  /** Where it answers under its names, beside `port`. Default: the type's usual port. */
  innerPort?: number;
  /** Its container publishes no port, so with Docker it would not answer on localhost. */
  isUnpublished?: boolean;
  /** Of its web interface or management API, on localhost. */
  webPort?: number;
  /** For MySQL and MariaDB, where `user` is another. */
  rootPassword?: string;
  /** Made empty beside `database`, for the same user: a template often names a second one for tests. */
  otherDatabases?: string[];
  /** Whether PostgreSQL has pgvector. Undefined: where a build is to be had. */
  pgvector?: boolean;
  /** For MongoDB: it is the only member of this replica set. */
  replicaSet?: string;
  /** Files of the repository that run once, in order, on the empty database. */
  initScripts?: string[];
  /** The variables that those scripts get. */
  environment?: Record<string, string>;
}
