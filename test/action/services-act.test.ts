import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startAct } from '../support/act.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { makeRepo } from '../support/repo.ts';
import { describeWith } from '../support/tools.ts';

// Without `install` nothing is fetched, so the server is the runner's.
const SCENARIOS = `scenarios:
  app:
    allow: [service, test]
    services:
      db: { type: postgres, user: shop, password: open-sesame, database: shop }
    env:
      DATABASE_URL: { service: db }
    steps:
      - action: test
        run: psql -v ON_ERROR_STOP=1 -At -f stock.sql "$DATABASE_URL"
`;

const STOCK = `
  CREATE TABLE stock AS SELECT generate_series(1, 3);
  SELECT count(*) || ' rows in ' || current_database() FROM stock;`;

describeWith(['act', 'bwrap'], 'services under act', () => {
  describeWithPostgres("with the runner's PostgreSQL", () => {
    let act;

    beforeAll(async () => {
      act = await startAct({
        repos: { 'acme/shop': makeRepo({ '.github/firstrun.yml': SCENARIOS, 'stock.sql': STOCK }) },
      });
    });

    afterAll(() => act?.close());

    test('a step reaches its database, and the upload has the record and the log of the server', async () => {
      const run = await act.runAction({}, { repository: 'acme/shop' });
      expect(run.log).toContain('3 rows in shop');
      expect(run).toMatchObject({ code: 0, outputs: { verdict: 'passed' } });
      const { files } = run.artifacts[0];
      const { services } = JSON.parse(files['report.json']).scenarios[0];
      expect(services).toMatchObject([{ name: 'db', type: 'postgres', port: 5432, source: 'runner' }]);
      expect(files[services[0].log]).toContain('ready to accept connections');
    });
  });
});
