scenario: { directory: apps/web }
manager: mix
steps:
  - install: mix deps.get
  - { build: mix compile, directory: apps/web }
notices: [no-lockfile]
machine: { elixir: 1.16.3, erl: 26.2.5 }
toolchain:
  - elixir in mix.exs asks for Elixir ~> 1.15.0 or ~> 1.17, but this machine has 1.16.3.
