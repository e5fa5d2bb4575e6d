defmodule Shop.MixProject do
  use Mix.Project

  def project do
    [app: :shop, elixir: "~> 1.15", aliases: aliases(), deps: deps()]
  end

  defp deps do
    [
      {:phoenix, "~> 1.7.14"}
      # {:heroicons, github: "tailwindlabs/heroicons"}
    ]
  end

  defp aliases do
    [
      setup: ["deps.get", "ecto.setup"],
      "ecto.setup": ["ecto.create", &seed/1],
      "assets.setup": ["cmd --cd assets npm ci"],
      test: ["ecto.create --quiet", "test"],
      up: "phx.server"
    ]
  end
end
