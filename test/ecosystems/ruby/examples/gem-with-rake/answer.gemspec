Gem::Specification.new do |spec|
  spec.name = 'answer'
  spec.version = '1.0.0'
  spec.summary = 'An example'
  spec.authors = ['Firstrun']
  spec.required_ruby_version = '>= 2.7'
end
