defmodule ShoutTest do
  use ExUnit.Case

  test "shouts", do: assert(String.upcase(Words.hello()) == "HELLO")

  @tag :skip
  test "whispers", do: flunk()

  @tag :slow
  test "sings", do: flunk()
end
