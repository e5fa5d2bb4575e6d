import { inspectNode } from '../../../src/ecosystems/node/review/inspect.ts';
import { openTree } from '../../../src/files/tree.ts';
import { scratch } from '../../support/scratch.ts';
import { worded } from '../worded.ts';

export const REGISTRY = 'https://mirror.test/';

/** A registry client that answers from `documents`, by address, and lists what it was asked. */
export function clientOf(documents) {
  const asked = [];
  const get = async (url, { headers }) => {
    asked.push({ url, authorization: headers.authorization });
    const document = typeof documents === 'function' ? documents(url) : documents[url];
    return { status: document ? 200 : 404, body: Buffer.from(JSON.stringify(document ?? {})) };
  };
  return { asked, get, close: async () => {} };
}

export function inspect(manager, files, { registry, env = {}, home = {}, cache, version } = {}) {
  return worded(
    inspectNode({
      tree: openTree(scratch({ 'package.json': {}, ...files })),
      project: { manager, version, root: '.', registryGroups: ['npm'] },
      env,
      home: openTree(scratch(home)),
      runner: { env: {}, cacheDir: cache, ask: async () => REGISTRY, find: () => undefined },
      registry,
    }),
  );
}
