import { answersWith } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';

export const rabbitmq: ServiceType = {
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
  takes: ['user', 'password', 'database'],
  login: { user: 'guest', password: 'guest' },

  program: 'rabbitmq-server',
  clients: ['rabbitmqctl', 'rabbitmq-diagnostics', 'rabbitmq-queues'],
  clientEnv: ({ port }) => ({
    RABBITMQ_NODENAME: `rabbit${port}@localhost`,
    RABBITMQ_CTL_ERL_ARGS: '-setcookie firstrun',
    ELIXIR_ERL_OPTIONS: '+fnu',
  }),
  condaForge: () => ({ name: 'rabbitmq-server', usual: '4' }),

  env: ({ port }, { user = '', password = '', database = '/' }) => ({
    RABBITMQ_NODE_IP_ADDRESS: '127.0.0.1',
    RABBITMQ_NODE_PORT: String(port),
    RABBITMQ_DIST_PORT: String(port < 45_000 ? port + 20_000 : port - 20_000),
    RABBITMQ_DEFAULT_USER: user,
    RABBITMQ_DEFAULT_PASS: password,
    RABBITMQ_DEFAULT_VHOST: database,
    RABBITMQ_LOGS: '-',
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: '-setcookie firstrun -kernel inet_dist_use_interface {127,0,0,1} +sbwt none',
    ERL_EPMD_ADDRESS: '127.0.0.1',
  }),
  init: `
echo "[\${web_port:+rabbitmq_management}]." >plugins
printf '%s\\n' \${web_port:+"management.tcp.port = $web_port" 'management.tcp.ip = 127.0.0.1'} >rabbitmq.conf`,
  // Erlang would start its name server as a daemon, which could outlive the service.
  start: `
epmd &
export RABBITMQ_MNESIA_BASE=$PWD/data RABBITMQ_LOG_BASE=$PWD/log
export RABBITMQ_ENABLED_PLUGINS_FILE=$PWD/plugins RABBITMQ_CONFIG_FILE=$PWD/rabbitmq.conf
exec rabbitmq-server`,
  // The first frame is the method Connection.Start.
  probe: answersWith('AMQP\0\0\x09\x01', /^.{7}\0\n\0\n/s),
};
