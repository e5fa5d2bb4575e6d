import type { ReadmeRules } from '../readme-rules.ts';

export const readme: ReadmeRules = {
  words: { programs: 'cargo rustup', installers: 'cargo' },
  patterns: {
    test: /^cargo (?:\+\S+ )?(?:nextest|test)\b/,
    launch: /^cargo run\b/,
    core: /^cargo (?:build|test|run)(?: --release| --all| --workspace)?$/,
    release: /^cargo (?:publish|deploy|release|changeset|upload)\b/,
    watch: /^cargo (?:[\w-]+[:-])?watch\b/,
    installsToolchain: /^rustup\b|^(?:curl|wget) .*\brustup\.rs/,
    changesLockfile: /^cargo (?:update|upgrade|lock)(?: |$)/,
    fetches: /^cargo fetch/,
    scaffolds: /^cargo (?:new|init|generate)/,
    dependsOn: /^([\w-]+) = (?:"[\d*^~]|\{ ?(?:version|git)\b)/,
    compiles: /^cargo (?:build|test)(?= -| \w+=|$)/,
  },
  manifests: ['Cargo.toml'],
  fetchStep: { manager: 'cargo', command: 'cargo fetch', before: /^(?:cargo(?! install [^-.])|make|just)\b/ },
  buildsExecutables: true,
};
