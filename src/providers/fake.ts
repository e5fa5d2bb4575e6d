import type { IncomingMessage } from 'node:http';
import { orUndefined } from '../errors/errors.ts';
import { re2js } from '../process/libraries.ts';
import type { Provider, Reply } from '../scenario/scenario.ts';
import { type Answer, json, pathOf, refusal } from './answer.ts';
import { BadRequest, type Fake } from './fakes/route.ts';

const BUILT_IN = new Map<string, () => Promise<Fake>>([
  ['openai', () => import('./fakes/openai.ts')],
  ['anthropic', () => import('./fakes/anthropic.ts')],
  ['gemini', () => import('./fakes/gemini.ts')],
  ['stripe', async () => (await import('./fakes/stripe.ts')).openStripe()],
]);

/** A fake can remember what steps create, so a scenario opens each once. */
export async function openFake({ name }: Provider): Promise<Fake> {
  return (await BUILT_IN.get(name)?.()) ?? { routes: [] };
}

/** Undefined where neither the scenario nor a built-in fake knows the route. */
export function askFake(
  provider: Provider,
  { routes, readBody = parse }: Fake,
  request: IncomingMessage,
  body: Buffer,
): Answer | undefined {
  const path = pathOf(request);
  const reply = provider.replies.find(
    (one) => (one.method ?? request.method) === request.method && fits(one.path, path),
  );
  if (reply) return canned(reply);

  const route = routes.find(([method, pattern]) => method === request.method && pattern.test(path));
  if (route === undefined) return undefined;
  const [method, pattern, answer] = route;
  const query = new URLSearchParams(request.url?.slice(path.length));
  const { authorization = '', 'x-api-key': key, 'x-goog-api-key': googleKey } = request.headers;
  // Any key will do, but a setup that sends none would fail for real.
  if (!/ \S/.test(authorization) && !key && !googleKey && !query.get('key')) {
    return refusal(401, `The request has no API key. Steps find a fake one in ${provider.keyVariables.join(', ')}.`);
  }
  try {
    return answer({
      body: method === 'GET' ? {} : readBody(body.toString()),
      name: pattern.exec(path)?.[1] ?? '',
      query,
    });
  } catch (error) {
    if (error instanceof BadRequest) return refusal(400, `Firstrun's fake ${provider.name}: ${error.message}.`);
    throw error;
  }
}

/** `*` stands for any part of one segment. RE2 takes linear time, however many there are. */
function fits(pattern: string, path: string): boolean {
  const literals = pattern.split('*').map((literal) => re2js.RE2JS.quote(literal));
  return re2js.RE2JS.matches(literals.join('[^/]*'), path);
}

function canned({ status, headers, body = '' }: Reply): Answer {
  if (typeof body !== 'string') return { ...json(body, status), headers: { ...json(body).headers, ...headers } };
  const type = /^\s*[[{]/.test(body) ? 'application/json' : 'text/plain; charset=utf-8';
  return { status, headers: { 'content-type': type, ...headers }, body };
}

function parse(body: string): Record<string, unknown> {
  const value = orUndefined((): unknown => JSON.parse(body));
  if (value === undefined) throw new BadRequest('the body is not JSON');
  if (typeof value !== 'object' || value === null) throw new BadRequest('the body is no JSON object');
  return value as Record<string, unknown>;
}
