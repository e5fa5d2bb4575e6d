import { normalizeHomePath } from './checks.ts';
import type { BackoffSettings, Scenario } from './scenario.ts';
import type { WrittenBackoff, WrittenScenario } from './schema.ts';

export const DEFAULT_BACKOFF: BackoffSettings = {
  enabled: true,
  warningThreshold: 2,
  delayThreshold: 3,
  delayMs: 5000,
  failFastThreshold: 4,
  windowMs: 120_000,
};

/** A scenario's rules, with the built-in value for each key that it leaves out. */
export function withDefaults(
  written: WrittenScenario,
): Pick<Scenario, 'install' | 'network' | 'filesystem' | 'home' | 'watchdog'> {
  const { install = {}, network = {}, filesystem = {}, home = {}, watchdog = {} } = written;
  const { scripts = ['allow'] } = install;
  const word = scripts.length === 0 ? 'deny' : (['allow', 'deny'] as const).find((one) => scripts.join() === one);
  return {
    install: {
      manager: install.manager,
      scripts: word ?? scripts,
      maxRisk: install['max-risk'] ?? 'high',
      approve: install.approve?.map((digest) => digest.trim()) ?? [],
    },
    network: {
      hosts: network.hosts ?? {},
      deny: network.deny ?? [],
      ignore: network.ignore ?? [],
      services: network.services ?? [],
      onDenial: network['on-denial'] ?? 'warn',
    },
    filesystem: {
      allowRead: filesystem['allow-read'] ?? [],
      allowWrite: filesystem['allow-write'] ?? [],
      denyRead: filesystem['deny-read'] ?? [],
      denyWrite: filesystem['deny-write'] ?? [],
    },
    home: {
      files: Object.fromEntries(
        Object.entries(home.files ?? {}).map(([path, from]) => [normalizeHomePath(path), from]),
      ),
      directories: (home.directories ?? []).map(normalizeHomePath),
    },
    watchdog: {
      silenceMs: watchdog.silence ?? 15 * 60_000,
      wallClockMs: watchdog['wall-clock'] ?? 120 * 60_000,
      maxProcesses: watchdog['max-processes'] ?? 10_000,
      maxDiskBytes: watchdog['max-disk'] ?? 50_000_000_000,
      maxMemoryBytes: watchdog['max-memory'],
      fatalPatterns: watchdog['fatal-patterns'] ?? [],
      backoff: mergeBackoff(DEFAULT_BACKOFF, watchdog['denial-backoff']),
    },
  };
}

export function mergeBackoff(base: BackoffSettings, written: WrittenBackoff = {}): BackoffSettings {
  return {
    enabled: written.enabled ?? base.enabled,
    warningThreshold: written['warning-threshold'] ?? base.warningThreshold,
    delayThreshold: written['delay-threshold'] ?? base.delayThreshold,
    delayMs: written['delay-ms'] ?? base.delayMs,
    failFastThreshold: written['fail-fast-threshold'] ?? base.failFastThreshold,
    windowMs: written['window-ms'] ?? base.windowMs,
  };
}
