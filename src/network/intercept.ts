import { createServer, type IncomingMessage, request } from 'node:http';
import { TLSSocket } from 'node:tls';
import type { Exchange, Interception } from './claim.ts';
import { dial } from './dial.ts';
import { greetingProblem, hostHeaderName } from './greeting.ts';
import type { Passage } from './passage-types.ts';
import { secure } from './trust.ts';

/** Answers under the host's own name, with a certificate from the run's authority. */
export async function intercept(passage: Passage, interception: Interception): Promise<void> {
  const { client, asked, step, signal, ways } = passage;
  if (ways.authority === undefined) throw new Error('the run has no certificate authority');
  const secureContext = await ways.authority.certify(asked.host);
  if (client.destroyed) return;
  const secured = new TLSSocket(client, { isServer: true, secureContext, ALPNProtocols: ['http/1.1'] });
  secured.on('error', () => client.destroy()).on('close', () => client.destroy());

  const forward: Exchange['forward'] = async ({ body, ...outgoing }) => {
    const route = await passage.findRoute();
    if (typeof route === 'string') {
      passage.deny(route);
      throw new Error(route);
    }
    const socket = await secure(await dial(route, signal), asked.host, ways.upstream);
    const headers = { ...outgoing.headers, host: asked.host };
    return new Promise<IncomingMessage>((resolve, reject) => {
      request({ ...outgoing, headers, createConnection: () => socket }, resolve)
        .on('error', reject)
        .end(body);
    });
  };
  createServer({ requireHostHeader: false }, (incoming, response) => {
    const name = incoming.url?.startsWith('/') ? hostHeaderName(incoming.headersDistinct.host ?? []) : null;
    const problem = greetingProblem({ protocol: 'http', name }, asked.host, 80);
    const deny: Exchange['deny'] = (reason, help) => passage.noteDenial(reason, help);
    if (problem !== undefined) {
      deny(problem);
      return void secured.destroy();
    }
    interception.serve({ step, host: asked.host, request: incoming, response, forward, deny }).then(
      () => passage.served(),
      (error: unknown) => passage.fail(error),
    );
  }).emit('connection', secured);
}
