const INSTALL = {
  // A machine that has just booted may still be running its own updates.
  'apt-get': 'apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=120',
  dnf: 'dnf install -y',
  apk: 'apk add',
  pacman: 'pacman -S --needed --noconfirm',
  zypper: 'zypper --non-interactive install',
};

export type PackageManager = keyof typeof INSTALL;
export const PACKAGE_MANAGERS = Object.keys(INSTALL) as PackageManager[];
export const REFRESH_APT = 'apt-get update';

const PACKAGES: Record<string, string> = { bwrap: 'bubblewrap', nsenter: 'util-linux' };

export function packagesFor(programs: string[]): string[] {
  return programs.map((program) => PACKAGES[program] ?? program);
}

export function installCommands(manager: PackageManager, packages: string[], sudo: string): string[] {
  const install = `${sudo}${INSTALL[manager]} ${packages.join(' ')}`;
  return manager === 'apt-get' ? [sudo + REFRESH_APT, install] : [install];
}
