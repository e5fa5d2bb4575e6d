import { findComposeFiles, readCompose } from '../../src/compose/read.ts';
import { openTree } from '../../src/files/tree.ts';
import { scratch } from '../support/scratch.ts';

export function readFiles(files, request = {}) {
  const tree = openTree(scratch(files));
  return readCompose(tree, { files: findComposeFiles(tree, '.'), env: {}, ...request });
}

/** Reads a file whose only service, `db`, has these keys. */
export function readOne(keys, files = {}, request = {}) {
  const read = readFiles({ 'compose.yaml': JSON.stringify({ services: { db: keys } }), ...files }, request);
  return { service: read.services[0], reason: read.notStarted[0]?.reason, notices: read.notices };
}

export function errorOf(files, request = {}) {
  try {
    readFiles(typeof files === 'string' ? { 'compose.yaml': files } : files, request);
  } catch ({ code, message, help, place }) {
    return { code, message, help, at: `${place.file}:${place.line}` };
  }
  throw new Error('nothing was thrown');
}

export const POSTGRES = { image: 'postgres', environment: { POSTGRES_PASSWORD: 'pw' } };
