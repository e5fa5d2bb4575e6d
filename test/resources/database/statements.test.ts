import { expect, test } from '@jest/globals';
import { fitsSavepoint, splitStatements } from '../../../src/resources/database/statements.ts';

test.each([
  ['sqlite', `select ';', 'it''s;', "a;", [b;], \`c;\` /* ; */ -- ;\n`],
  ['sqlite', 'create temp trigger x after insert on t begin select case 1 when 1 then 2 end; select 3; end'],
  ['postgres', "select $$;$$, $a$ $$; $a$, E'\\';', a$b$ /* /* ; */ ; */"],
  ['postgres', 'create function f() returns int begin atomic select 1; select 2; end'],
  ['postgres', 'create rule r as on insert to t do (select 1; select 2)'],
])('%s keeps %s whole', (dialect, text) => {
  const statements = splitStatements(`\uFEFF-- first\r\n${text};;select 0`, dialect);
  expect(statements).toMatchObject([{ text, line: 2 }, { text: 'select 0' }]);
});

test.each(["'open;", "E'open;", '/* open;'])('%s goes to the server as it is', (text) => {
  expect(splitStatements(text, 'postgres')).toMatchObject([{ text }]);
});

test.each([
  ["insert into t values ('rollback')", true],
  ['/* select */ COMMIT', false],
  ['release firstrun', false],
  ['create index concurrently i on t (n)', false],
  ["alter type mood add value 'new'", false],
])('whether %s fits a savepoint', (text, fits) => {
  expect(splitStatements(text, 'postgres').map(fitsSavepoint)).toEqual([fits]);
});
