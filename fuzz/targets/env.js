import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import dotenv from 'dotenv';
import { fillTemplate, findMissing } from '../../src/envfile/fill.ts';
import { lastByKey, parseEnv } from '../../src/envfile/parse.ts';
import { quoteValue } from '../../src/envfile/quote.ts';
import { findAddresses } from '../../src/plan/services/addresses.ts';
import { combine, readEnvFile } from '../../src/plan/services/variables.ts';
import { treeOf, unlessRefused } from '../repository.js';

export const words = [
  ...'= " \' ` \\ # \n \r\n \r \t \u2028 \u00a0 ${A} <your-key> changeme JWT_SECRET='.split(' '),
  ' ',
  'export ',
];

export const seeds = () => [
  readFileSync('examples/hello/.env.example'),
  '# 32 bytes\nexport SESSION_SECRET=\nA="b\\"\nc" # d\r\nB=\'e\'\nC=#00ff00\nA=`<key>`\n',
  'DB_CONNECTION=mysql\nDB_HOST=db:3307\nDB_USER=a\nURL=postgres://${DB_USER}:b%40@localhost:5433/c?d=e\n',
];

export function fuzz(input) {
  const text = input.toString();
  const before = valuesIn(text);
  const [first] = before.keys();

  // A value that is filled in reads back, and no other changes.
  // But any quote may close one that the template left open.
  const isOpen = parseEnv(text).some(({ value, start }) => /^["'`]/.test(value) && text.startsWith(value, start));
  for (const value of isOpen ? [] : ['plain', 'two words', "it's", text.slice(-8)]) {
    const filling = fillTemplate(text, first ? { [first]: value } : {}, new Map());
    const after = valuesIn(filling.text);
    assert.deepEqual([...after.keys()], [...before.keys()]);
    for (const [key, old] of before) {
      if (!filling.generated.includes(key)) assert.equal(after.get(key), filling.filled.includes(key) ? value : old);
    }
  }
  findMissing(text, text, {});
  unlessRefused(() => findAddresses(combine([readEnvFile(treeOf(input, '.env'), '.env')], {})));

  const quoted = quoteValue(text);
  if (quoted === undefined) return;
  assert.equal(valuesIn(`A=${quoted}\n`).get('A'), text);
  assert.equal(dotenv.parse(`A=${quoted}\n`).A, text);
}

function valuesIn(text) {
  return new Map([...lastByKey(parseEnv(text))].map(([key, { value }]) => [key, value]));
}
