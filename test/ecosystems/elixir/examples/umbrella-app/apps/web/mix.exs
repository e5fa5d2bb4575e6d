defmodule Web.MixProject do
  use Mix.Project

  def project do
    [app: :web, deps: [{:plug, "~> 1.16"}]]
  end
end
