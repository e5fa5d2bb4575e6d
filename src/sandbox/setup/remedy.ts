import { apparmorCommands } from './apparmor.ts';
import type { Machine, NamespaceSetting } from './machine.ts';
import { installCommands, packagesFor } from './packages.ts';

export type SandboxFault =
  | { kind: 'not-linux' }
  | { kind: 'missing'; programs: string[] }
  /** `detail` is what bubblewrap printed. */
  | { kind: 'refused'; detail: string };

export interface Remedy {
  cause: string;
  /** Shell lines for a person to run. `--setup` runs the same lines. */
  commands: string[];
  advice?: string;
  /** Whether `--setup` may run the commands. */
  automatic: boolean;
}

const SWITCHED_ON: Record<NamespaceSetting, number> = {
  'user.max_user_namespaces': 15_000,
  'kernel.unprivileged_userns_clone': 1,
};

export function chooseRemedy(fault: SandboxFault, machine: Machine): Remedy {
  if (fault.kind === 'not-linux') {
    return manual(
      'The sandbox needs Linux.',
      'Use a Linux machine, a virtual machine or WSL 2; in a workflow, an Ubuntu runner.',
    );
  }
  const sudo = machine.isRoot ? '' : 'sudo ';
  const remedy =
    fault.kind === 'missing' ? install(fault.programs, machine, sudo) : permit(fault.detail, machine, sudo);
  if (!remedy.automatic || machine.isRoot || machine.hasSudo) return remedy;
  const asRoot = chooseRemedy(fault, { ...machine, isRoot: true });
  return { ...asRoot, advice: 'This machine has no sudo, so run the commands as root.', automatic: false };
}

function install(programs: string[], machine: Machine, sudo: string): Remedy {
  const cause = `The sandbox needs ${programs.join(' and ')}, which ${programs.length > 1 ? 'are' : 'is'} not on PATH.`;
  const packages = packagesFor(programs);
  if (machine.packageManager === undefined) {
    return manual(cause, `Install ${packages.join(' and ')} with this system's package manager.`);
  }
  const commands = installCommands(machine.packageManager, packages, sudo);
  // A bubblewrap that has just been installed would be refused next, so one remedy covers both.
  if (programs.includes('bwrap') && machine.apparmorRestricts && !machine.inContainer) {
    commands.push(...apparmorCommands('/usr/bin/bwrap', sudo));
  }
  return { cause, commands, automatic: true };
}

function permit(detail: string, machine: Machine, sudo: string): Remedy {
  const said = detail.trim() === '' ? '' : ` (${detail.trim().replace(/\s*\n\s*/g, '; ')})`;
  if (detail.includes('PR_SET_SECCOMP')) {
    return manual(
      `This machine cannot load the sandbox's system-call filter${said}.`,
      'Use a kernel with seccomp filters, and no emulator. To run without the filter, add --scope syscalls:all (in the ' +
        'Action: `scope: syscalls:all`).',
    );
  }
  if (machine.switchedOff.length > 0) {
    const where = machine.inContainer ? " Run the commands on the container's host." : '';
    return {
      cause: `User namespaces are switched off: ${machine.switchedOff.map((name) => `${name} is 0`).join(', ')}.`,
      commands: machine.switchedOff.map((name) => `${sudo}sysctl -w ${name}=${SWITCHED_ON[name]}`),
      advice: `That affects every program on the machine, so --setup leaves it to you.${where} A file in /etc/sysctl.d makes it last.`,
      automatic: false,
    };
  }
  // A container shows its host's AppArmor setting, but cannot load a profile.
  if (machine.inContainer) {
    return manual(
      `This container does not let bubblewrap build a sandbox${said}.`,
      'Run Firstrun outside the container (in a workflow: a job without `container:`, and not on ubuntu-slim), or start ' +
        'the container with --security-opt seccomp=unconfined, apparmor=unconfined and systempaths=unconfined. ' +
        'On Ubuntu 24.04 and later, it also needs --cap-add SYS_ADMIN.',
    );
  }
  if (machine.apparmorRestricts && machine.systemBwrap !== undefined) {
    return {
      cause: `AppArmor restricts user namespaces on this machine${said}.`,
      commands: apparmorCommands(machine.systemBwrap, sudo),
      advice: 'The commands exempt one root-owned copy of bubblewrap, and leave the restriction switched on.',
      automatic: true,
    };
  }
  return manual(
    `bubblewrap could not build a sandbox${said}.`,
    'It needs user, mount, PID and network namespaces. Look for a seccomp filter, an SELinux policy, a chroot, or ' +
      'RestrictNamespaces= in the service that starts Firstrun.',
  );
}

function manual(cause: string, advice: string): Remedy {
  return { cause, commands: [], advice, automatic: false };
}
