import { readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { saveEnv } from '../../src/envfile/save.ts';
import { scratch } from '../support/scratch.ts';

const read = (root, file) => readFileSync(join(root, file), 'utf8');

test.each(['.env.example', '.env.sample', '.env.template'])('%s becomes a private .env', (template) => {
  const root = scratch({ [template]: '\uFEFFPORT=1\nJWT_SECRET=\nAPI_KEY=\n', '.env.test': 'T=', 'tests/.env': 'T=' });
  const { files, secrets } = saveEnv(root, '.', { PORT: '2', OTHER: 'x' });
  expect(files).toEqual([
    { file: '.env', template, written: true, filled: ['PORT'], generated: ['JWT_SECRET'], missing: ['API_KEY'] },
  ]);
  expect(read(root, '.env')).toBe(`PORT=2\nJWT_SECRET=${secrets[0]}\nAPI_KEY=\n`);
  expect(statSync(join(root, '.env')).mode & 0o777).toBe(0o600);
  expect(readdirSync(root).sort()).toEqual(['.env', template, '.env.test', 'tests'].sort());
  expect([read(root, '.env.test'), read(root, 'tests/.env')]).toEqual(['T=', 'T=']);
});

test('each file has one template, and the files agree on a secret', () => {
  const root = scratch({
    'web/.env.example': 'JWT_SECRET=',
    'web/.env.sample': 'NO=',
    'web/.env.local.example': Buffer.from('\uFEFFJWT_SECRET=', 'utf16le'),
    'web/.env.production.example': 'NO=',
  });
  const { files, secrets } = saveEnv(root, 'web', {});
  expect(files.map(({ file }) => file)).toEqual(['web/.env', 'web/.env.local']);
  for (const { file } of files) expect(read(root, file)).toBe(`JWT_SECRET=${secrets[0]}`);
});

test('an existing .env stays, and its gaps are reported', () => {
  const root = scratch({ '.env.example': 'A=\nB=1\nC=\nD=', '.env': 'A=1\nC=***' });
  expect(saveEnv(root, '.', { A: '2', D: '4' }).files).toMatchObject([{ written: false, missing: ['B', 'C'] }]);
  expect(read(root, '.env')).toBe('A=1\nC=***');
});

test('without a template only given values are written', () => {
  const root = scratch();
  expect(saveEnv(root, '.', {}).files).toEqual([]);
  expect(readdirSync(root)).toEqual([]);
  expect(saveEnv(root, '.', { A: 'a b' }).files).toMatchObject([{ file: '.env', written: true, filled: ['A'] }]);
  expect(read(root, '.env')).toBe("A='a b'\n");
});

test('no link out of the clone is followed', () => {
  const outside = scratch({ decoy: 'DECOY=' });
  const root = scratch({ '.env.example': 'A=' });
  symlinkSync(join(outside, 'new'), join(root, '.env'));
  symlinkSync(join(outside, 'decoy'), join(root, '.env.local.example'));
  symlinkSync(outside, join(root, 'out'));
  expect(saveEnv(root, '.', {}).files).toMatchObject([{ file: '.env', written: false, missing: ['A'] }]);
  expect(() => saveEnv(root, 'out', { A: '1' })).toThrow(/not a folder inside the repository/);
  expect(readdirSync(outside)).toEqual(['decoy']);
});

test('an oversized template is named', () => {
  expect(() => saveEnv(scratch({ '.env.example': '#'.repeat(1_000_001) }), '.', {})).toThrow(/example is larger/);
});
