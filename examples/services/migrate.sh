# Applies each file of migrations/ once.
set -e
sql() { psql "$DATABASE_URL" -qtA -v ON_ERROR_STOP=1 "$@"; }

sql -c 'create table if not exists migrations (file text primary key)'
for file in migrations/*.sql; do
  [ -z "$(sql -c "select 1 from migrations where file = '$file'")" ] || continue
  sql -1 -f "$file" -c "insert into migrations values ('$file')"
  echo "Applied $file"
done
