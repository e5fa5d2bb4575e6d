import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, testRoot, writeFiles } from './scratch.ts';

export const PODMAN_TOOLS = ['podman', 'runc', 'busybox'];

/** Options that make a child an ordinary user. */
export const ORDINARY_USER = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

export function giveToOrdinaryUser(...folders) {
  if (ORDINARY_USER.uid) execFileSync('chown', ['-hR', `${ORDINARY_USER.uid}:${ORDINARY_USER.gid}`, ...folders]);
}

/**
 * A podman with storage of its own, which holds one image: the static busybox. Give `env` to whatever uses it.
 * `left()` lists every container, and every image but that one. With `rootless` it is the ordinary user's, and
 * `stop()` ends the process that holds its user namespace.
 */
export function startPodman({ rootless = false } = {}) {
  const folder = scratch();
  // Podman 4.3 cannot clean up after a container if its run root is over 50 characters, and then waits 20 s for that.
  const runtime = mkdtempSync(join(testRoot, 'r'));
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
    'storage.conf': `[storage]
driver = "vfs"
graphroot = "${folder}/graph"
rootless_storage_path = "${folder}/graph"
runroot = "${runtime}/containers"
[storage.options.vfs]
ignore_chown_errors = "true"
`,
    // No name leads to a registry.
    'registries.conf': 'unqualified-search-registries = []\n',
    'root/etc/passwd': 'root:x:0:0::/root:/bin/sh\n',
  });
  const env = {
    CONTAINERS_CONF: join(folder, 'containers.conf'),
    CONTAINERS_STORAGE_CONF: join(folder, 'storage.conf'),
    CONTAINERS_REGISTRIES_CONF: join(folder, 'registries.conf'),
    ...(rootless && { HOME: join(folder, 'home'), XDG_RUNTIME_DIR: runtime }),
  };
  const run = (program, args, options) =>
    execFileSync(program, args, {
      env: { ...process.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
      ...options,
    }).trim();
  const podman = (...args) =>
    run('podman', args, rootless && { ...ORDINARY_USER, cwd: '/', env: { PATH: process.env.PATH, ...env } });

  const root = join(folder, 'root');
  for (const name of ['bin', 'tmp', 'root']) mkdirSync(join(root, name));
  copyFileSync(run('sh', ['-c', 'command -v busybox']), join(root, 'bin/busybox'));
  for (const applet of run('busybox', ['--list']).split('\n')) {
    if (applet !== 'busybox') symlinkSync('busybox', join(root, 'bin', applet));
  }
  const image = 'localhost/busybox:test';
  run('tar', ['-C', root, '-cf', join(folder, 'root.tar'), '.']);
  if (rootless) {
    mkdirSync(env.HOME);
    giveToOrdinaryUser(folder, runtime);
  }
  podman('import', '--change', 'ENV PATH=/bin', join(folder, 'root.tar'), image);

  const lines = (...args) =>
    podman(...args)
      .split('\n')
      .filter(Boolean);
  const containers = () => lines('ps', '--all', '--format', '{{.Names}}');
  const images = () =>
    lines('images', '--all', '--format', '{{.Repository}}:{{.Tag}}').filter((name) => name !== image);
  const stop = () => {
    const files = run('find', [folder, runtime, '-maxdepth', '4', '-name', 'pause.pid']).split('\n').filter(Boolean);
    for (const pid of new Set(files.map((file) => Number(readFileSync(file, 'utf8'))))) process.kill(pid, 'SIGKILL');
  };
  return { env, stop, image, podman, containers, images, left: () => [...containers(), ...images()] };
}
