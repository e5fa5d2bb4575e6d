// REASSIGN OWNED would be shorter, but it also hands over the owner's databases, the original among them.

/** Objects that users made, bar those that belong to an extension or follow another object's owner. */
const OBJECTS = `
  SELECT named.type, named.identity FROM (
    SELECT 1 AS rank, tableoid AS class, oid FROM pg_namespace WHERE nspname !~ '^pg_' AND nspname <> 'information_schema'
    UNION ALL SELECT 2, tableoid, oid FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'f', 'S') AND relpersistence <> 't'
    UNION ALL SELECT 2, tableoid, oid FROM pg_type
    UNION ALL SELECT 2, tableoid, oid FROM pg_proc
    UNION ALL SELECT 2, tableoid, oid FROM pg_collation
    UNION ALL SELECT 2, tableoid, oid FROM pg_operator
    UNION ALL SELECT 2, tableoid, oid FROM pg_statistic_ext
    UNION ALL SELECT 2, tableoid, oid FROM pg_ts_config
    UNION ALL SELECT 2, tableoid, oid FROM pg_ts_dict
    UNION ALL SELECT 1, 'pg_largeobject'::regclass::oid, oid FROM pg_largeobject_metadata
  ) AS found, pg_identify_object(class, oid, 0) AS named
  WHERE (rank = 1 OR (oid >= 16384 AND named.schema !~ '^pg_')) AND NOT EXISTS (
    SELECT FROM pg_depend WHERE classid = class AND objid = found.oid AND objsubid = 0
      AND (deptype IN ('e', 'i') OR (deptype = 'a' AND named.type = 'sequence')))
  ORDER BY rank`;

/** SQL that gives the role the objects of the current database. */
export function ownership(role: string): string {
  return `DO $$ DECLARE item record; BEGIN
    FOR item IN ${OBJECTS} LOOP
      EXECUTE format('ALTER %s %s OWNER TO ${role}', item.type, item.identity);
    END LOOP;
  END $$`;
}

/** SQL that lets the role read the current database, and takes away the ways to write that everyone has. */
export function readership(role: string): string {
  return `DO $$ DECLARE name text; BEGIN
    FOR name IN SELECT quote_ident(nspname) FROM pg_namespace WHERE nspname !~ '^pg_' AND nspname <> 'information_schema' LOOP
      EXECUTE format('REVOKE CREATE ON SCHEMA %1$s FROM PUBLIC; GRANT USAGE ON SCHEMA %1$s TO ${role};
        REVOKE ALL ON ALL TABLES IN SCHEMA %1$s FROM PUBLIC; GRANT SELECT ON ALL TABLES IN SCHEMA %1$s TO ${role};
        REVOKE ALL ON ALL SEQUENCES IN SCHEMA %1$s FROM PUBLIC; GRANT SELECT ON ALL SEQUENCES IN SCHEMA %1$s TO ${role}', name);
    END LOOP;
    FOR name IN SELECT oid::regprocedure FROM pg_proc
      WHERE prosecdef OR proname IN ('lo_create', 'lo_creat', 'lo_from_bytea', 'lo_put', 'lowrite', 'lo_unlink') LOOP
      EXECUTE format('REVOKE ALL ON ROUTINE %s FROM PUBLIC', name);
    END LOOP;
  END $$`;
}
