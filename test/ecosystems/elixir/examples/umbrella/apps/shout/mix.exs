defmodule Shout.MixProject do
  use Mix.Project

  def project do
    [app: :shout, version: "0.1.0", deps: [{:words, in_umbrella: true}]]
  end
end
