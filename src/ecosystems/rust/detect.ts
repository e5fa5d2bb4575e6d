import { posix } from 'node:path';
import { UserError } from '../../errors/errors.ts';
import type { Notice } from '../../evidence/record.ts';
import { readToml } from '../../files/toml.ts';
import type { Tree } from '../../files/tree.ts';
import { unlockedNotice } from '../common/notices.ts';
import type { DetectedProject, Detection, DetectionRequest } from '../project.ts';
import { cargoRoot, otherMembers } from './workspace.ts';

const MAX_NAMED = 5;

export function find(tree: Tree, directory: string): DetectedProject | undefined {
  const file = posix.join(directory, 'Cargo.toml');
  return tree.kind(file) === 'file' ? { file, manager: 'cargo' } : undefined;
}

export function detect(scenario: DetectionRequest, tree: Tree): Detection | undefined {
  const { directory } = scenario;
  if (readToml(tree, posix.join(directory, 'Cargo.toml')) === undefined) return undefined;
  // Blocking the install would not do, as the scripts run in later steps.
  if (scenario.install.scripts !== 'allow') {
    throw new UserError(
      'bad-scenario',
      '`install.scripts` cannot be kept with Cargo, which runs build.rs and procedural macros in every build and has no switch for them.',
      'Remove `install.scripts`. To decide by what would run, use `install.max-risk` and `install.approve`.',
      scenario.place,
    );
  }

  const root = cargoRoot(tree, directory);
  const isLocked = tree.kind(posix.join(root, 'Cargo.lock')) === 'file';
  const flag = isLocked ? ' --locked' : '';

  return {
    project: { manager: 'cargo', root, registryGroups: ['crates'], buildRunsScripts: true },
    commands: {
      install: { command: `cargo fetch${flag}`, directory: root },
      build: { command: `cargo build${flag}`, directory },
      test: { command: `cargo test${flag}`, directory },
    },
    notices: [...(isLocked ? [] : [unlockedNotice('Cargo.lock')]), ...untestedMembers(scenario, tree, root)],
  };
}

// `--workspace` is not added: members that are left out often need another target or toolchain.
function untestedMembers({ directory, steps, allow }: DetectionRequest, tree: Tree, root: string): Notice[] {
  const isDetected = steps?.some(({ action, run }) => action === 'test' && run === undefined) ?? allow.includes('test');
  const members = isDetected && directory === root ? otherMembers(tree, root) : [];
  if (members.length === 0) return [];
  const more = members.length > MAX_NAMED ? ` and ${members.length - MAX_NAMED} more` : '';
  return [
    {
      code: 'members-not-tested',
      level: 'warning',
      message: `\`cargo test\` leaves out these members of the workspace: ${members.slice(0, MAX_NAMED).join(', ')}${more}.`,
      help: 'To test them too, give the test step `run: cargo test --workspace`, or list them in `default-members`.',
      place: { file: posix.join(root, 'Cargo.toml') },
    },
  ];
}
