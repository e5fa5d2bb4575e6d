#!/usr/bin/env node
// Compiling is a quarter of a short run, so runs keep V8's bytecode for later ones. Node's own compile cache
// needs Node 22, and holds none of the functions that are compiled when they are first called.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { orUndefined } from '../errors/errors.ts';
import { writeAtomically } from '../files/atomic.ts';

const program = fileURLToPath(new URL('commands.js', import.meta.url));
// Beside the program, where only those can write who could change the program itself.
const cacheFile = `${program}.${process.versions.v8}.cache`;

// V8 counts no lines in cached code.
if (process.env.NODE_V8_COVERAGE) createRequire(program)(program);
else runCached();

function runCached(): void {
  const source = readFileSync(program);
  const stored = orUndefined(() => readFileSync(cacheFile));
  // V8 compares only the source's length, and would run damaged bytecode.
  const digestOf = (bytecode: Buffer): Buffer => hash('sha1', hash('sha1', source) + hash('sha1', bytecode), 'buffer');
  const bytecode = stored?.length ? stored.subarray(20) : undefined;
  const cachedData = bytecode && stored?.subarray(0, 20).equals(digestOf(bytecode)) ? bytecode : undefined;
  const script = new Script(Module.wrap(source.toString()), { filename: program, cachedData });
  if (script.cachedDataRejected !== false && process.argv[2] === 'run') {
    process.on('exit', () => {
      // A first run leaves only a mark: on a throwaway machine, or in a read-only folder, it would pay for nothing.
      const fresh = stored && script.createCachedData();
      orUndefined(() => writeAtomically(cacheFile, fresh ? Buffer.concat([digestOf(fresh), fresh]) : ''));
    });
  }
  script.runInThisContext()({}, createRequire(program), {}, program);
}
