import type { ProviderRecord } from '../evidence/record.ts';
import { readBody } from '../network/body.ts';
import type { Exchange, Interception } from '../network/interceptor.ts';
import type { Provider } from '../scenario/scenario.ts';
import { type Answer, MAX_BODY_BYTES, pathOf, refusal, send } from './answer.ts';
import type { Fake } from './fakes/route.ts';

export interface Service {
  provider: Provider;
  /** Undefined for a fake. */
  key: string | undefined;
  record: ProviderRecord;
  /** Called with each route, such as `GET /v1/files`, that a fake does not know. */
  onUnknown(route: string): void;
}

type Entry = ProviderRecord['requests'][number];

const MOST_LISTED = 1000;
const MAX_PATH_LENGTH = 200;

/** Answers and records a provider's requests. One serves all attempts of a scenario, so the cap holds across a retry. */
export function interceptionFor(service: Service): Interception {
  const { provider, key, record } = service;
  let sent = 0;
  let fake: Promise<Fake> | undefined;

  const ask = async (exchange: Exchange, entry: Entry): Promise<Answer> => {
    const body = await readBody(exchange.request, MAX_BODY_BYTES);
    if (body === undefined) return refusal(413, `Firstrun takes requests of up to ${MAX_BODY_BYTES / 1e6}MB.`);
    if (key === undefined) {
      const { askFake, openFake } = await import('./fake.ts');
      const answer = askFake(provider, await (fake ??= openFake(provider)), exchange.request, body);
      if (answer) return answer;
      const route = `${entry.method} ${entry.path}`;
      entry.noReply = true;
      service.onUnknown(route);
      const help = `Add one to the scenario, under providers.${provider.name}.replies.`;
      return refusal(404, `Firstrun's fake ${provider.name} has no reply for ${route}. ${help}`);
    }
    if (++sent <= provider.maxRequests) return (await import('./real.ts')).askReal(provider, key, exchange, body);
    const reason = `${provider.name} has had its max-requests of ${provider.maxRequests}`;
    const help = `providers: { ${provider.name}: { mode: real, max-requests: ${2 * provider.maxRequests} } }`;
    exchange.deny({ reason, help });
    record.refused++;
    return refusal(403, `Denied by Firstrun: ${reason}.`);
  };

  return {
    decision: key === undefined ? 'faked' : 'allowed',
    async serve(exchange) {
      const { step, request, response } = exchange;
      const [method, path] = [request.method ?? '', pathOf(request).slice(0, MAX_PATH_LENGTH)];
      const entry: Entry = { step, method, path, status: null };
      if (record.requests.length < MOST_LISTED) record.requests.push(entry);
      else record.unlisted++;
      const answer = await ask(exchange, entry);
      entry.status = answer.status;
      send(response, answer);
    },
  };
}
