import { networkInterfaces } from 'node:os';
import { loginOf } from '../../services/address.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';

const SYSTEM_PATH = ['/usr/local/bin', '/usr/bin', '/bin'];

/** What the scripts of a service's type are given. */
export function scriptVariables(service: Service, folders: string[], isSetUp: boolean): Record<string, string> {
  const { env, clientEnv } = TYPES[service.type];
  const login = loginOf(service);
  return {
    ...clientEnv?.(service, login),
    ...env?.(service, login),
    PATH: [...folders, ...SYSTEM_PATH].join(':'),
    port: String(service.port),
    web_port: String(service.webPort ?? ''),
    user: login.user ?? '',
    password: login.password ?? '',
    database: login.database ?? '',
    asks_password: service.password ? 'yes' : '',
    is_set_up: isSetUp ? 'yes' : '',
    loopback: hasIpv6() ? '127.0.0.1,::1' : '127.0.0.1',
  };
}

/** What an init script has beside those: the variables that it would find in the image. */
export function imageVariables(service: Service): Record<string, string> {
  const values = { ...loginOf(service), rootPassword: service.rootPassword ?? service.password };
  const named = Object.entries(TYPES[service.type].variables).flatMap(([part, names]) =>
    names.map((name) => [name, values[part as keyof typeof values] ?? '']),
  );
  return { ...Object.fromEntries(named), ...service.environment };
}

function hasIpv6(): boolean {
  return Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ address }) => address === '::1'));
}
