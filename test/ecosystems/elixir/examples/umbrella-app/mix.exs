defmodule Umbrella.MixProject do
  use Mix.Project

  def project do
    [apps_path: "apps", elixir: "~> 1.15.0 or ~> 1.17"]
  end
end
