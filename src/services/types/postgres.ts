import { quote } from '../../text/shell-quote.ts';
import { exchange } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';

// Its old builds come without them.
const ADD_TIME_ZONES = '[ -e prefix/share/zoneinfo ] || ln -s /usr/share/zoneinfo prefix/share/';

// conda-forge builds each release of pgvector for one PostgreSQL.
const ADD_PGVECTOR = `
case \${spec#*@} in 15.*) vector=0.5.1 ;; 16.*) vector=0.7.0 ;; 17.*) vector=0.8.0 ;; 18.*) vector=0.8.1 ;; *) vector= ;; esac
if [ -n "$vector" ]; then
  "$mise" install "conda:pgvector@$vector"
  from=$("$mise" where "conda:pgvector@$vector")
  cp "$from"/lib/vector.* prefix/lib/
  cp "$from"/share/extension/vector* prefix/share/extension/
  rm -rf "$from"
fi`;

export const postgres: ServiceType = {
  title: 'PostgreSQL',
  port: 5432,
  schemes: ['postgresql', 'postgres'],
  images: ['postgres', 'bitnami/postgresql', 'pgvector/pgvector', 'ankane/pgvector'],
  variables: {
    user: ['POSTGRES_USER', 'POSTGRESQL_USERNAME'],
    password: ['POSTGRES_PASSWORD', 'POSTGRESQL_PASSWORD'],
    database: ['POSTGRES_DB', 'POSTGRESQL_DATABASE'],
  },
  takes: ['user', 'password', 'database'],
  login: { user: 'postgres', password: 'postgres', database: 'postgres' },
  initEndings: ['.sql', '.sql.gz', '.sh'],

  program: 'postgres',
  // Not pg_config: an install would build its drivers against a library that a newcomer does not have.
  clients: [
    'psql',
    'pg_dump',
    'pg_dumpall',
    'pg_restore',
    'pg_isready',
    'createdb',
    'dropdb',
    'createuser',
    'dropuser',
  ],
  clientEnv: ({ port }, { user = '', password = '', database = '' }) => ({
    PGHOST: '127.0.0.1',
    PGPORT: String(port),
    PGUSER: user,
    PGPASSWORD: password,
    PGDATABASE: database,
  }),
  condaForge: ({ pgvector = true }) => ({
    name: 'postgresql',
    usual: '17',
    variant: pgvector ? 'pgvector' : undefined,
    finish: ADD_TIME_ZONES + (pgvector ? ADD_PGVECTOR : ''),
  }),
  debian: { name: 'postgresql', folder: '/usr/lib/postgresql/*/bin' },

  init: `
locale=$(locale -a | grep -i -m1 '^en_US.utf-\\?8$' || echo C.UTF-8)
if [ -n "$asks_password" ]; then auth=md5; else auth=trust; fi
initdb -D data --no-sync -E UTF8 --locale="$locale" -A $auth -U "$user" --pwfile=<(printf '%s\\n' "$password") >/dev/null`,
  start: `
rm -f data/postmaster.pid
exec postgres -D data -p "$port" -h "$loopback" -k '' -c fsync=off -c timezone=UTC -c dynamic_shared_memory_type=mmap`,
  // Its System V segment would stay, and macOS has room for 32. So marked, it goes with the last process that uses it.
  prepareForKill: `ipcrm -m "$(awk 'NR == 7 { print $2 }' data/postmaster.pid)"`,
  async probe(socket, { user = 'postgres' }) {
    const startup = Buffer.from(`\0\0\0\0\0\x03\0\0user\0${user}\0database\0postgres\0\0`);
    startup.writeUInt32BE(startup.length);
    // R is about the login. Until it has started, it answers with an error.
    return (await exchange(socket, startup)).toString('latin1').startsWith('R');
  },
  setUp({ user, database, otherDatabases = [] }) {
    const databases = [database ?? [], otherDatabases].flat().filter((name) => name !== 'postgres');
    return [
      ...databases.map((name) => `createdb --maintenance-db=postgres -- ${quote(name)}`),
      // An address with a database and no user logs in as whoever runs the step.
      ...(database && !user ? ['[ "$(id -un)" = postgres ] || createuser --superuser "$(id -un)"'] : []),
    ].join('\n');
  },
  runSql: 'psql -X -q -v ON_ERROR_STOP=1',
};
