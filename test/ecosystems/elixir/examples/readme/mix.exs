defmodule Shop.MixProject do
  use Mix.Project

  def project do
    [app: :shop, aliases: [setup: ["deps.get"]]]
  end
end
