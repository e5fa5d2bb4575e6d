import { join } from 'node:path';
import { configFolder, readSettingsFile } from '../common/runner-files.ts';
import type { RunnerRules } from '../runner-rules.ts';

export const runner: RunnerRules = {
  readSettings(env, home) {
    const folder =
      env.HEX_HOME ||
      (/^(?:1|true)$/.test(env.MIX_XDG ?? '') ? join(configFolder(env, home), 'hex') : join(home, '.hex'));
    const config = readSettingsFile(join(folder, 'hex.config'));
    const configured = (key: string): string | undefined =>
      new RegExp(`^\\{${key},\\s*(?:<<)?"([^"]+)"`, 'm').exec(config)?.[1];
    // A trusted mirror differs only in being sent the keys, and steps have none.
    const trusted = env.HEX_TRUSTED_MIRROR_URL || env.HEX_TRUSTED_MIRROR || configured('trusted_mirror_url');
    return {
      HEX_MIRROR_URL: trusted || env.HEX_MIRROR_URL || env.HEX_MIRROR || configured('mirror_url'),
      // Mix fetches Hex and Rebar from these, and Rebar its plugins from the last.
      HEX_MIRROR: env.HEX_MIRROR,
      HEX_BUILDS_URL: env.HEX_BUILDS_URL,
      HEX_CDN: env.HEX_CDN,
      HEX_CACERTS_PATH: env.HEX_CACERTS_PATH || configured('cacerts_path'),
    };
  },
  registries: (settings) => [settings.HEX_MIRROR_URL, settings.HEX_MIRROR, settings.HEX_BUILDS_URL, settings.HEX_CDN],
  homeCaches: ['.hex', '.mix', '.cache/mix', '.cache/rebar3', '.cache/elixir_make', '.cache/rustler_precompiled'],
  programs: ['elixir', 'erl'],
  authorities: ['HEX_CACERTS_PATH'],
};
