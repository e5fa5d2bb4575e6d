import { answersWith } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';

export const minio: ServiceType = {
  title: 'MinIO',
  port: 9000,
  webPort: 9001,
  schemes: ['http'],
  images: ['minio/minio', 'bitnami/minio'],
  variables: {
    user: ['MINIO_ROOT_USER', 'MINIO_ACCESS_KEY'],
    password: ['MINIO_ROOT_PASSWORD', 'MINIO_SECRET_KEY'],
  },
  takes: ['user', 'password', 'database'],
  login: { user: 'minioadmin', password: 'minioadmin' },
  url: ({ origin }) => origin,

  program: 'minio',
  clients: ['mc'],
  clientEnv: ({ port }, { user, password }) => ({ MC_HOST_local: `http://${user}:${password}@127.0.0.1:${port}` }),
  condaForge: () => ({
    name: 'minio-server',
    finish: '"$mise" install conda:minio-client\nln -s "$("$mise" where conda:minio-client)"/bin/mc prefix/bin/',
  }),
  isUnversioned: true,

  start: `
export MINIO_ROOT_USER=$user MINIO_ROOT_PASSWORD=$password MINIO_UPDATE=off MINIO_CI_CD=on
if [ -z "$web_port" ]; then export MINIO_BROWSER=off; fi
exec minio server data --quiet --address "127.0.0.1:$port" \${web_port:+--console-address "127.0.0.1:$web_port"}`,
  probe: answersWith('GET /minio/health/cluster HTTP/1.0\r\n\r\n', /^HTTP\/1\.\d 200/),
  setUp: ({ database }) => database && 'mc --quiet mb "local/$database"',
};
