scenario: { allow: [install, build, test, launch] }
manager: mix
steps:
  - install: mix deps.get --check-locked
  - build: mix compile
  - test: mix test
  - launch: mix phx.server
machine: { elixir: 1.17.3, erl: 26.2.5.3 }
toolchain:
  - elixir in .tool-versions asks for Erlang 27, but this machine has 26.2.5.
needs:
  mix test: []
  mix ecto.setup: []
  mix setup: [install]
  mix assets.setup: [install]
  mix local.hex --force: [install]
  mix do deps.get, compile: [install]
  mix do --app shop compile + up: [launch]
  mix run --no-halt: [launch]
  mix run priv/seeds.exs: []
  iex -S mix phx.server: [launch]
  elixir --no-halt server.exs: [launch]
  mix help deps.get: []
