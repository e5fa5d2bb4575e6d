import { chmodSync, cpSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../scripts/bundle.js';

// Tests run a bundle of today's source, so a stale dist/ can neither hide a bug nor cause one.
export default async function globalSetup() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'firstrun-test-')));
  // Some tests run as another user.
  chmodSync(root, 0o755);
  process.env.FIRSTRUN_TEST_ROOT = root;
  const copy = process.env.FIRSTRUN_TEST_BUNDLE_COPY;
  await bundle(join(root, 'dist'), { sourcemap: copy ? 'external' : false });
  if (copy === undefined) return;
  // The coverage script reads the maps after this folder is gone.
  cpSync(join(root, 'dist'), copy, { recursive: true });
  for (const name of readdirSync(copy)) if (name.endsWith('.map')) rmSync(join(root, 'dist', name));
}
