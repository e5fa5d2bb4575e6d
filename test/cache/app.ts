/** An npm project that depends on version 1.0.0 of each of `packages`: a name, with its entry in the lockfile. */
export function lockedApp(packages: Record<string, object>) {
  const dependencies = Object.fromEntries(Object.keys(packages).map((name) => [name, '1.0.0']));
  const entries = Object.entries(packages).map(([name, one]) => [`node_modules/${name}`, { version: '1.0.0', ...one }]);
  return {
    '.gitignore': 'node_modules\n',
    'package.json': { name: 'app', dependencies },
    'package-lock.json': {
      name: 'app',
      lockfileVersion: 3,
      packages: { '': { name: 'app', dependencies }, ...Object.fromEntries(entries) },
    },
  };
}
