# yaml-language-server: $schema=../../docs/firstrun.schema.json
scenarios:
  migration:
    intent: A migration that fails halfway is undone, and the next one starts from a fresh database.
    directory: examples/migration
    allow: [sql]
    resources:
      # An empty file is an empty SQLite database.
      db: { type: database, url: "sqlite:examples/migration/fresh.db", access: write }
    steps:
      - id: broken
        action: sql
        resource: db
        on-failure: rollback
        continue-on-error: true
        run: |
          create table users (id integer primary key, name text not null);
          insert into users (name) values ('first');
          alter table accounts add column user_id integer;
      # Without the rollback, this would fail: the table users would exist.
      - id: mended
        action: sql
        resource: db
        run: |
          create table users (id integer primary key, name text not null);
          create table accounts (id integer primary key, user_id integer references users);
          select count(*) as users from users;
