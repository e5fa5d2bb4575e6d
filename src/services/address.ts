import type { Login, Service } from './service.ts';
import { TYPES } from './types.ts';

/** Not `localhost`, for which MySQL's clients look for a socket file. */
export const SERVICE_HOST = '127.0.0.1';

export function loginOf({ type, user, password, database }: Service): Login {
  const usual = TYPES[type].login;
  return { user: user ?? usual.user, password: password || usual.password, database: database ?? usual.database };
}

export function urlOf(service: Service): string {
  const type = TYPES[service.type];
  const { user = '', password = '', database } = loginOf(service);
  const url = new URL(`${type.schemes[0]}://${SERVICE_HOST}:${service.port}`);
  url.username = encodeURIComponent(user);
  url.password = encodeURIComponent(password);
  if (database) url.pathname = `/${encodeURIComponent(database)}`;
  return type.url?.(url, service) ?? url.href;
}
