import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, writeFiles } from './scratch.ts';

export const PODMAN_TOOLS = ['podman', 'runc', 'busybox'];

/**
 * A podman with storage of its own, which holds one image: the static busybox. Give `env` to whatever uses it.
 * `left()` lists every container, and every image but that one.
 */
export function startPodman() {
  const folder = scratch();
  writeFiles(folder, {
    'containers.conf': `[containers]
default_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]
netns = "none"
[engine]
cgroup_manager = "cgroupfs"
runtime = "runc"
events_logger = "none"
tmp_dir = "${folder}/libpod"
lock_type = "file"
[network]
network_config_dir = "${folder}/networks"
`,
    'storage.conf': `[storage]\ndriver = "vfs"\ngraphroot = "${folder}/graph"\nrunroot = "${folder}/run"\n`,
    // No name leads to a registry.
    'registries.conf': 'unqualified-search-registries = []\n',
    'root/etc/passwd': 'root:x:0:0::/root:/bin/sh\n',
  });
  const env = {
    CONTAINERS_CONF: join(folder, 'containers.conf'),
    CONTAINERS_STORAGE_CONF: join(folder, 'storage.conf'),
    CONTAINERS_REGISTRIES_CONF: join(folder, 'registries.conf'),
  };
  const run = (program, args) =>
    execFileSync(program, args, { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' }).trim();
  const podman = (...args) => run('podman', args);

  const root = join(folder, 'root');
  for (const name of ['bin', 'tmp', 'root']) mkdirSync(join(root, name));
  copyFileSync(run('sh', ['-c', 'command -v busybox']), join(root, 'bin/busybox'));
  for (const applet of run('busybox', ['--list']).split('\n')) {
    if (applet !== 'busybox') symlinkSync('busybox', join(root, 'bin', applet));
  }
  const image = 'localhost/busybox:test';
  run('tar', ['-C', root, '-cf', join(folder, 'root.tar'), '.']);
  podman('import', '--change', 'ENV PATH=/bin', join(folder, 'root.tar'), image);

  const lines = (...args) =>
    podman(...args)
      .split('\n')
      .filter(Boolean);
  const containers = () => lines('ps', '--all', '--format', '{{.Names}}');
  const images = () =>
    lines('images', '--all', '--format', '{{.Repository}}:{{.Tag}}').filter((name) => name !== image);
  return { env, image, podman, containers, images, left: () => [...containers(), ...images()] };
}
