scenario: { steps: readme }
manager: composer
steps:
  - install: composer install
  - env-save: cp .env.example .env
  - script: php artisan key:generate
  - test: ./vendor/bin/phpunit
  - test: composer test
  - launch: php artisan serve
notices: [shared-archive-hosts, readme-read, readme-not-run, readme-left-out, readme-left-out]
