defmodule WordsTest do
  use ExUnit.Case
  doctest Words
end
