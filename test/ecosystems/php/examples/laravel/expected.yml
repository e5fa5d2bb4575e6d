manager: composer
steps:
  - env-save: null
  - install: composer install
  - test: php artisan test
  - launch: php artisan migrate --force && php artisan serve
notices: [no-lockfile, shared-archive-hosts]
machine: { php: PHP 8.2.7 (cli) }
toolchain:
  - require.php in composer.json asks for PHP ^8.3, but this machine has 8.2.7.
needs:
  composer i -n: [install]
  composer up: [install]
  composer req a/b: [install]
  composer global require a/b: [install]
  ./composer.phar install: [install]
  php -d memory_limit=-1 composer.phar update: [install]
  symfony composer install: [install]
  composer setup: [install]
  composer run setup: [install]
  composer dump-autoload: [install]
  composer -d tools get: [install]
  composer exec npm ci: [install]
  composer run-script --timeout 0 all: [install, launch]
  composer www: [launch]
  composer dev: [launch]
  composer auto-scripts: [launch]
  php artisan serve --port 8080: [launch]
  php artisan queue:work: [launch]
  php -S localhost:8000: [launch]
  symfony serve: [launch]
  php artisan queue:work --once: []
  php artisan migrate: []
  composer dump-autoload --no-scripts: []
  composer get: []
  composer re: []
  composer loop: []
  composer run: []
  composer validate: []
  composer install --help: []
  symfony check:requirements: []
