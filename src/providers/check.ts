import { CATALOGUE } from '../scenario/provider-catalogue.ts';
import type { Provider } from '../scenario/scenario.ts';
import { keyHeader, standInKey } from './keys.ts';

const VARIABLE = 'FIRSTRUN_PROVIDER_CHECK';
const CHECK_COMMAND = `node -e "$${VARIABLE}"`;

// It runs as a step, so its calls meet the same gate as any other. Under observed isolation the gate is a proxy.
const PROGRAM = String.raw`
const tunnel = (host) => new Promise((resolve, reject) => {
  if (!process.env.HTTPS_PROXY) return resolve(undefined);
  require('http').request(process.env.HTTPS_PROXY, { method: 'CONNECT', path: host + ':443' })
    .on('connect', ({ statusCode }, socket) => statusCode === 200 ? resolve(socket) : reject(new Error('denied')))
    .on('error', reject).end();
});
const get = ({ host, path, headers }) => tunnel(host).then((socket) => new Promise((resolve, reject) => {
  const createConnection = () => require('tls').connect({ socket, host, port: 443, servername: host });
  const request = require('https').get({ host, path, headers: { ...headers, host }, createConnection }, (answer) => {
    let body = '';
    answer.on('data', (chunk) => (body += chunk)).on('error', reject);
    answer.on('end', () => resolve([answer.statusCode, body.replace(/\s+/g, ' ').slice(0, 300)]));
  });
  request.on('error', reject).setTimeout(60000, () => request.destroy(new Error('no answer in 60s')));
}));
(async () => {
  let failed = false;
  for (const check of checks) {
    const call = check.name + ' (' + check.mode + '): GET https://' + check.host + check.path;
    const [status, text] = await get(check).catch((error) => [0, error.message]);
    if (status >= 200 && status < 300) console.log(call + ' answered ' + status);
    else {
      failed = true;
      console.log('Error: ' + call + (status ? ' answered ' + status : ' failed') + ': ' + text);
    }
  }
  process.exit(failed ? 1 : 0);
})();`;

/** The command of a provider-check step that has no `run`, or why there is none. */
export function defaultCheck(
  providers: Provider[],
): { command: string } | { blocked: { code: 'no-command'; reason: string; help: string } } {
  const open = providers.filter(({ mode }) => mode !== 'block');
  const block = (reason: string, line: string): ReturnType<typeof defaultCheck> => ({
    blocked: {
      code: 'no-command',
      reason,
      help: `Give the step a \`run\`, or add to the scenario:  providers: { ${line} }`,
    },
  });
  if (open.length === 0) return block('no provider is fake or real, so there is nothing to check', 'openai: fake');
  for (const provider of open) {
    const { name, check } = provider;
    if (check === undefined) return block(`no read-only call is known for ${name}`, `${name}: { check: /PATH }`);
    if (!checkHost(provider)) return block(`${name} has only wildcards for hosts`, `${name}: { hosts: [HOST] }`);
  }
  return { command: `${CHECK_COMMAND} # ${open.map(({ name }) => name).join(', ')}` };
}

/** The variable that holds the program of `defaultCheck`. */
export function checkVariable(providers: Provider[]): Record<string, string> {
  const checks = providers
    .filter(({ mode }) => mode !== 'block')
    .map((provider) => {
      const { name, mode, check: path } = provider;
      const [header, value] = keyHeader(provider, standInKey(provider));
      const own = { 'user-agent': 'firstrun', accept: 'application/json', [header]: value };
      return { name, mode, host: checkHost(provider), path, headers: { ...own, ...CATALOGUE.get(name)?.checkHeaders } };
    });
  return { [VARIABLE]: `const checks = ${JSON.stringify(checks)};${PROGRAM}` };
}

function checkHost({ hosts }: Provider): string | undefined {
  return hosts.find((host) => !host.startsWith('*.'));
}
