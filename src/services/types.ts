import type { ServiceType } from './service-type.ts';
import type { ServiceTypeName } from './service.ts';

const SQL_SCRIPTS = ['.sql', '.sql.gz', '.sh'];

export const TYPES: Record<ServiceTypeName, ServiceType> = {
  postgres: {
    title: 'PostgreSQL',
    port: 5432,
    schemes: ['postgresql', 'postgres'],
    images: ['postgres', 'bitnami/postgresql', 'pgvector/pgvector', 'ankane/pgvector'],
    variables: {
      user: ['POSTGRES_USER', 'POSTGRESQL_USERNAME'],
      password: ['POSTGRES_PASSWORD', 'POSTGRESQL_PASSWORD'],
      database: ['POSTGRES_DB', 'POSTGRESQL_DATABASE'],
    },
    login: { user: 'postgres', password: 'postgres', database: 'postgres' },
    initEndings: SQL_SCRIPTS,
  },
  mysql: {
    title: 'MySQL',
    port: 3306,
    schemes: ['mysql', 'mysql2'],
    images: ['mysql', 'mysql/mysql-server', 'bitnami/mysql'],
    variables: {
      user: ['MYSQL_USER'],
      password: ['MYSQL_PASSWORD'],
      database: ['MYSQL_DATABASE'],
      rootPassword: ['MYSQL_ROOT_PASSWORD'],
    },
    login: { user: 'root', database: 'app' },
    initEndings: SQL_SCRIPTS,
  },
  mariadb: {
    title: 'MariaDB',
    port: 3306,
    schemes: ['mysql', 'mariadb'],
    images: ['mariadb', 'bitnami/mariadb'],
    variables: {
      user: ['MARIADB_USER', 'MYSQL_USER'],
      password: ['MARIADB_PASSWORD', 'MYSQL_PASSWORD'],
      database: ['MARIADB_DATABASE', 'MYSQL_DATABASE'],
      rootPassword: ['MARIADB_ROOT_PASSWORD', 'MYSQL_ROOT_PASSWORD'],
    },
    login: { user: 'root', database: 'app' },
    initEndings: SQL_SCRIPTS,
  },
  redis: {
    title: 'Redis',
    port: 6379,
    schemes: ['redis'],
    images: ['redis', 'bitnami/redis'],
    variables: {},
    login: {},
  },
  valkey: {
    title: 'Valkey',
    port: 6379,
    schemes: ['redis', 'valkey'],
    images: ['valkey/valkey', 'bitnami/valkey'],
    variables: {},
    login: {},
  },
  mongodb: {
    title: 'MongoDB',
    port: 27_017,
    schemes: ['mongodb'],
    images: ['mongo', 'mongodb/mongodb-community-server', 'bitnami/mongodb'],
    variables: {
      user: ['MONGO_INITDB_ROOT_USERNAME', 'MONGODB_INITDB_ROOT_USERNAME'],
      password: ['MONGO_INITDB_ROOT_PASSWORD', 'MONGODB_INITDB_ROOT_PASSWORD'],
      database: ['MONGO_INITDB_DATABASE'],
    },
    login: { database: 'app' },
  },
  rabbitmq: {
    title: 'RabbitMQ',
    port: 5672,
    webPort: 15_672,
    schemes: ['amqp'],
    images: ['rabbitmq'],
    variables: {
      user: ['RABBITMQ_DEFAULT_USER'],
      password: ['RABBITMQ_DEFAULT_PASS'],
      database: ['RABBITMQ_DEFAULT_VHOST'],
    },
    login: { user: 'guest', password: 'guest' },
  },
  minio: {
    title: 'MinIO',
    port: 9000,
    webPort: 9001,
    schemes: ['http'],
    images: ['minio/minio', 'bitnami/minio'],
    variables: {
      user: ['MINIO_ROOT_USER', 'MINIO_ACCESS_KEY'],
      password: ['MINIO_ROOT_PASSWORD', 'MINIO_SECRET_KEY'],
    },
    login: { user: 'minioadmin', password: 'minioadmin' },
  },
  mailpit: {
    title: 'Mailpit',
    port: 1025,
    webPort: 8025,
    schemes: ['smtp'],
    images: ['axllent/mailpit'],
    variables: {},
    login: {},
  },
};
