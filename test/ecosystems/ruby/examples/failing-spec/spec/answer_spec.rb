RSpec.describe 'the answer' do
  it('is even') { expect(42).to be_even }
  it('is odd') { expect(42).to be_odd }
  it 'has a question'
end
