import { exchange } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';
import type { Login, Service } from '../service.ts';

const PROTOCOL_VERSION = 10;
const OPTIONS = '--no-defaults --datadir="$PWD/data" --innodb-flush-log-at-trx-commit=2 --innodb-use-native-aio=0';
const SERVE = `${OPTIONS} --port="$port" --bind-address="$loopback" --socket=socket --pid-file=pid`;
// MySQL's own character set, which conda-forge's build changes to three-byte UTF-8. Version 5 takes one address.
const LATER_VERSIONS = '--character-set-server=utf8mb4 --collation-server=utf8mb4_0900_ai_ci';
const VERSION_5 = '--character-set-server=utf8mb4 --collation-server=utf8mb4_general_ci --bind-address=127.0.0.1';

export const mysql: ServiceType = {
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
  takes: ['user', 'password', 'database'],
  login: { user: 'root', database: 'app' },
  initEndings: ['.sql', '.sql.gz', '.sh'],

  program: 'mysqld',
  clients: ['mysql', 'mysqladmin', 'mysqldump', 'mysqlimport', 'mysqlshow', 'mysqlcheck'],
  clientEnv: ({ port }) => ({ MYSQL_HOST: '127.0.0.1', MYSQL_TCP_PORT: String(port) }),
  condaForge: () => ({
    name: 'mysql',
    usual: '8.4',
    // Where the build of 5.7 looks for it.
    finish: 'ln -s share/mysql/english/errmsg.sys prefix/',
  }),

  env: (service, login) => ({
    accounts: accountsSql(service, login),
    MYSQL_PWD: rootPasswordOf(service),
    by_version: service.version?.startsWith('5') ? VERSION_5 : LATER_VERSIONS,
  }),
  init: `mysqld ${OPTIONS} $by_version --initialize-insecure`,
  start: `rm -f data/socket.lock; exec mysqld ${SERVE} $by_version --loose-mysqlx=0`,
  probe: async (socket) => (await exchange(socket, '', (greeting) => greeting.length > 4))[4] === PROTOCOL_VERSION,
  setUp: () => 'MYSQL_PWD= mysql --no-defaults -u root <<<"$accounts"',
  runSql: 'mysql --no-defaults -u root "$database"',
};

export const mariadb: ServiceType = {
  ...mysql,
  title: 'MariaDB',
  schemes: ['mysql', 'mariadb'],
  images: ['mariadb', 'bitnami/mariadb'],
  variables: {
    user: ['MARIADB_USER', 'MYSQL_USER'],
    password: ['MARIADB_PASSWORD', 'MYSQL_PASSWORD'],
    database: ['MARIADB_DATABASE', 'MYSQL_DATABASE'],
    rootPassword: ['MARIADB_ROOT_PASSWORD', 'MYSQL_ROOT_PASSWORD'],
  },

  program: 'mariadbd',
  clients: [...mysql.clients, 'mariadb', 'mariadb-admin', 'mariadb-dump'],
  condaForge: undefined,
  debian: { name: 'mariadb-server', folder: '/usr/sbin' },

  init: `mariadb-install-db ${OPTIONS} --auth-root-authentication-method=normal --skip-test-db >/dev/null`,
  start: `exec mariadbd ${SERVE} --character-set-server=utf8mb4`,
  setUp: () => 'MYSQL_PWD= mariadb --no-defaults -u root <<<"$accounts"',
  runSql: 'mariadb --no-defaults -u root "$database"',
};

function accountsSql(service: Service, { user = 'root', password = '', database = '' }: Login): string {
  const text = (value: string): string => `'${value.replaceAll(/['\\]/g, '\\$&')}'`;
  const names = [database, ...(service.otherDatabases ?? [])].map((name) => `\`${name.replaceAll('`', '``')}\``);
  // The images give their user one database.
  const scope = service.origin === 'compose' ? `${names[0]}.*` : '*.*';
  return [
    ...names.map((name) => `CREATE DATABASE IF NOT EXISTS ${name};`),
    "DROP USER IF EXISTS root@'127.0.0.1', root@'::1';",
    ...(user === 'root'
      ? []
      : [`CREATE USER ${text(user)} IDENTIFIED BY ${text(password)};`, `GRANT ALL ON ${scope} TO ${text(user)};`]),
    `ALTER USER root@localhost IDENTIFIED BY ${text(rootPasswordOf(service))};`,
  ].join('\n');
}

function rootPasswordOf({ user = 'root', password, rootPassword }: Service): string {
  return (user === 'root' ? (password ?? rootPassword) : rootPassword) ?? '';
}
