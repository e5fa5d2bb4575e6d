# yaml-language-server: $schema=../../docs/firstrun.schema.json
scenarios:
  migrations:
    intent: The migrations apply to an empty database, and a second run changes nothing.
    directory: examples/services
    allow: [install, service, script]
    services: { db: postgres:16 }
    env: { DATABASE_URL: { service: db } }
    steps:
      - { id: migrate, action: script, run: bash migrate.sh && pg_dump --restrict-key=k >/tmp/first.sql }
      - { id: again, action: script, run: bash migrate.sh && pg_dump --restrict-key=k | diff /tmp/first.sql - }
      # The database is empty again, for whatever is to start from there.
      - { action: rollback, to: migrate }
      - { id: from-empty, action: script, run: bash migrate.sh | grep Applied }
