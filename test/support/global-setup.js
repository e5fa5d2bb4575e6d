import { chmodSync, mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from '../../scripts/bundle.js';

// Tests run a bundle of today's source, so a stale dist/ can neither hide a bug nor cause one.
export default async function globalSetup() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'firstrun-test-')));
  // Some tests run as another user.
  chmodSync(root, 0o755);
  process.env.FIRSTRUN_TEST_ROOT = root;
  await bundle(join(root, 'dist'));
}
