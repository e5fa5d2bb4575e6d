import { sha256, startIndexServer, tarball, zip } from './index-server.ts';

const metadata = (name) => `Metadata-Version: 2.2\nName: ${name}\nVersion: 1.0.0\n`;
const WHEEL = 'Wheel-Version: 1.0\nGenerator: test\nRoot-Is-Purelib: true\nTag: py3-none-any\n';

/** The files of a project whose build backend is its own and needs no download. It builds a module with `BUILT`. */
export function selfBuilding(name, dependencies: string[] = []) {
  const requires = dependencies.map((one) => `Requires-Dist: ${one}\n`).join('');
  return {
    'PKG-INFO': metadata(name) + requires,
    'pyproject.toml': `[project]
name = "${name}"
version = "1.0.0"
requires-python = ">=3.8"
dependencies = ${JSON.stringify(dependencies)}

[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
`,
    'backend.py': `import tarfile, zipfile

def build_wheel(folder, config_settings=None, metadata_directory=None):
    file = "${name}-1.0.0-py3-none-any.whl"
    with zipfile.ZipFile(f"{folder}/{file}", "w") as wheel:
        wheel.writestr("${name}.py", "BUILT = True")
        wheel.writestr("${name}-1.0.0.dist-info/METADATA", ${JSON.stringify(metadata(name) + requires)})
        wheel.writestr("${name}-1.0.0.dist-info/WHEEL", ${JSON.stringify(WHEEL)})
        wheel.writestr("${name}-1.0.0.dist-info/RECORD", "")
    return file

build_editable = build_wheel

def build_sdist(folder, config_settings=None):
    with tarfile.open(f"{folder}/${name}-1.0.0.tar.gz", "w:gz") as archive:
        for file in ["PKG-INFO", "pyproject.toml", "backend.py"]:
            archive.add(file, f"${name}-1.0.0/{file}")
    return "${name}-1.0.0.tar.gz"
`,
  };
}

/** A PEP 503 index with the wheel `greeting`, and `native` and `extra` as source only. */
export async function startPythonIndex() {
  const server = await startIndexServer();
  const hashes = {};
  const publish = (name, file, bytes) => {
    hashes[name] = sha256(bytes);
    server.routes.set(`/files/${file}`, bytes);
    server.routes.set(`/simple/${name}/`, `<!DOCTYPE html><a href="/files/${file}#sha256=${hashes[name]}">${file}</a>`);
  };
  const publishWheel = (name, dependencies: string[] = []) => {
    const info = `${name}-1.0.0.dist-info`;
    const files = {
      [`${name}.py`]: 'WORD = "hello"',
      [`${info}/METADATA`]: metadata(name) + dependencies.map((one) => `Requires-Dist: ${one}\n`).join(''),
      [`${info}/WHEEL`]: WHEEL,
      [`${info}/RECORD`]: '',
    };
    publish(name, `${name}-1.0.0-py3-none-any.whl`, zip(files));
  };
  publishWheel('greeting');
  for (const name of ['native', 'extra'])
    publish(name, `${name}-1.0.0.tar.gz`, tarball(`${name}-1.0.0`, selfBuilding(name)));
  return { ...server, hashes, publishWheel, index: `${server.url}/simple` };
}
