manager: bundler
steps:
  - install: BUNDLE_FROZEN=true bundle install
  - test: bin/rails db:test:prepare && bundle exec rspec && bin/rails test
  - launch: bin/rails db:prepare && bin/rails server
machine: { ruby: ruby 3.1.2p20 }
toolchain:
  - .ruby-version asks for Ruby 3.3.6, but this machine has 3.1.2.
  - Gemfile asks for Ruby 3.3.6, but this machine has 3.1.2.
needs:
  bundle: [install]
  bundle --jobs 4: [install]
  bundle _2.5.6_ install: [install]
  bundle3.1 update rails: [install]
  bin/bundle install: [install]
  ruby bin/bundle add puma: [install]
  ruby -S bundle install: [install]
  bundle check || bundle install: [install]
  gem install foreman: [install]
  bundle exec npm ci: [install]
  bin/rails s: [launch]
  ruby bin/rails server: [launch]
  bin/bundle exec rails server -p 4000: [launch]
  bundle exec puma -C config/puma.rb: [launch]
  bundle exec jekyll serve: [launch]
  foreman start -f Procfile.dev: [launch]
  bundle exec jekyll build: []
  bundle exec rake install: []
  bundle config set path vendor/bundle: []
  bundle --version: []
  bundle install --help: []
  bin/rails db:prepare: []
  gem build a.gemspec: []
  ruby -e 'puts 1' install: []
