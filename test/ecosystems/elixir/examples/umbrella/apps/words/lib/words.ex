defmodule Words do
  @doc """
      iex> Words.hello()
      "hello"
  """
  def hello, do: "hello"
end
