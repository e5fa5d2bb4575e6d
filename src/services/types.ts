import type { ServiceType } from './service-type.ts';
import type { ServiceTypeName } from './service.ts';
import { mailpit } from './types/mailpit.ts';
import { minio } from './types/minio.ts';
import { mongodb } from './types/mongodb.ts';
import { mariadb, mysql } from './types/mysql.ts';
import { postgres } from './types/postgres.ts';
import { rabbitmq } from './types/rabbitmq.ts';
import { redis, valkey } from './types/redis.ts';

export const TYPES: Record<ServiceTypeName, ServiceType> = {
  postgres,
  mysql,
  mariadb,
  redis,
  valkey,
  mongodb,
  rabbitmq,
  minio,
  mailpit,
};
