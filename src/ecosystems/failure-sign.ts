/** A line by which one of an ecosystem's tools says why it failed. */
export type FailureSign = { line: RegExp } & (
  | { cause: 'bad-manifest' | 'ci-warnings' | 'compile-error' | 'needs-input' | 'tests-failed' }
  | { cause: 'dependency-conflict' | 'lockfile-outdated'; remedy: string }
  /** Without `variable`, the pattern's group has the name. */
  | { cause: 'env-missing'; variable?: string }
  /** `tool` names a toolchain. `version` is as its users write one, and `$1` in it stands for the pattern's group. */
  | { cause: 'tool-version'; tool: string; version: string }
);
