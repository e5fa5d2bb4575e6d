require 'minitest/autorun'

class AnswerTest < Minitest::Test
  def test_sum
    assert_equal 42, 40 + 2
  end

  def test_later
    skip
  end
end
