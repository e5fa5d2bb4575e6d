scenario: { projects: ['.'] }
manager: deno
steps:
  - install: deno install --frozen && deno install --entrypoint npm:vite@6 deps.ts lazy.ts
  - build: deno task build
