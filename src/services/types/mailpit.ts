import { answersWith } from '../exchange.ts';
import type { ServiceType } from '../service-type.ts';

export const mailpit: ServiceType = {
  title: 'Mailpit',
  port: 1025,
  webPort: 8025,
  schemes: ['smtp'],
  images: ['axllent/mailpit'],
  variables: {},
  takes: ['user', 'password'],
  login: {},

  program: 'mailpit',
  clients: ['mailpit'],
  condaForge: () => ({ name: 'mailpit' }),

  start: `
export MP_SMTP_AUTH_ACCEPT_ANY=1 MP_SMTP_AUTH_ALLOW_INSECURE=1 MP_SMTP_DISABLE_RDNS=1 MP_DISABLE_VERSION_CHECK=1
exec mailpit --database mail.db --smtp "127.0.0.1:$port" --listen "127.0.0.1:\${web_port:-8025}"`,
  probe: answersWith('', /^220 /),
};
