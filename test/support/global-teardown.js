import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';

export default function globalTeardown() {
  spawnSync('chmod', ['-R', 'u+rwX', process.env.FIRSTRUN_TEST_ROOT]);
  rmSync(process.env.FIRSTRUN_TEST_ROOT, { recursive: true, force: true });
}
