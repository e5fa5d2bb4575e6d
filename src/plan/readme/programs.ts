const NAMES = `
  npm npx pnpm pnpx yarn bun bunx corepack node deno turbo nx lerna gulp grunt ng vite tsc jest vitest mocha prisma
  python pip pipx uv uvx poetry pdm pipenv hatch rye tox nox pytest virtualenv conda mamba flask uvicorn gunicorn
  django-admin alembic streamlit mkdocs pre-commit ruff mypy
  cargo rustup go make just task mage cmake ctest ninja meson bazel mvn gradle java dotnet swift mix iex
  bundle gem rake rails ruby composer php hugo jekyll flutter dart
  git gh cd cp mv rm mkdir touch ln chmod cat echo export source eval sh bash curl wget tar unzip sed openssl
  sudo apt apt-get dnf yum pacman apk brew port choco winget scoop snap nix nix-shell nix-env nvm fnm pyenv asdf mise
  docker docker-compose podman kubectl helm psql createdb mysql redis-server code vim nano open
  autoreconf autoconf heroku vercel netlify stripe supabase firebase wrangler ngrok`;
const KNOWN = new Set(NAMES.trim().split(/\s+/));

/** Whether a line starts as commands do, for where nothing else says that it is one. */
export function startsWithProgram(line: string): boolean {
  const [first = '', second] = line
    .replace(/^\(|^(?:[A-Z_][A-Z\d_]*=\S* +){1,9}/, '')
    .trim()
    .split(/\s+/, 2);
  if (first === '.') return second !== undefined;
  return (
    KNOWN.has(first.replace(/(?<=^python|^pip)[\d.]+$/, '')) ||
    /^(?:\.\/[\w./-]*\w|(?:\.?venv\/)?(?:bin|scripts?)\/[\w./-]*\w)$/.test(first)
  );
}

/** Whether a line is a sentence, an address or a program's output. */
export function isText(line: string): boolean {
  return /^(?:[A-Z][A-Za-z']+[:,.!]?(?:\s|$)|\w+:(?:\s|\/\/|$)|[^\w./~$"'([{:]|\d|\/\/|\.\.\.|\[\w)/.test(line);
}
