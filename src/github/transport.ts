import { proxyAuthorization, proxyFor, readUpstream } from '../network/upstream.ts';

export type Transport = (url: string, init: RequestInit) => Promise<Response>;

/** `fetch` through the runner's proxy, which Node's own ignores. */
export function openTransport(env: NodeJS.ProcessEnv): Transport {
  const upstream = readUpstream(env);
  return async (url, init) => {
    const { hostname: host, port, protocol } = new URL(url);
    const proxy = proxyFor(upstream, { host, port: Number(port) || (protocol === 'https:' ? 443 : 80) });
    if (proxy === undefined) return fetch(url, init);
    // An agent fits only the fetch of its own release of undici.
    const { default: undici } = await import('undici');
    const token = proxyAuthorization(proxy)['proxy-authorization'];
    // Without keep-alive, an agent holds nothing once its request has ended.
    const dispatcher = new undici.ProxyAgent({ uri: proxy.origin, token, pipelining: 0 });
    return undici.fetch(url, { ...(init as object), dispatcher }) as unknown as Promise<Response>;
  };
}
