// What holds on every host, the stand-in included.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { until } from '../harness/index.ts';
import { CONTEXTS, FIREFOX, listedByApp, open, openDesk, STAND_IN } from './hosts.ts';

for (const host of [...CONTEXTS, STAND_IN, FIREFOX]) {
  const onBrowser = CONTEXTS.includes(host);
  const by = onBrowser ? 'Outside' : 'Page';

  describe(host.name, () => {
    test('lists the live tools alike to the agent and to the page, and follows their definitions', async (t) => {
      const { page, agent, names } = await openDesk(t, host);
      assert.equal(await page.evaluate(() => app.host()), onBrowser ? 'Browser' : 'StandIn');
      assert.equal(await names(), 'arm echo pay wait');

      await page.evaluate(() => {
        app.note('A new description.');
        app.accounts(['bob', 'cy']);
      });
      const outside = await agent.tools();
      const plain = outside.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
      assert.deepEqual(await listedByApp(page), plain);
      assert.equal(outside[3]?.description, 'A new description.');
      assert.partialDeepStrictEqual(outside[2]?.inputSchema, { properties: { to: { enum: ['bob', 'cy'] } } });
      if (onBrowser) assert.deepEqual((await agent.seen()).changes.slice(4), ['-wait', '+wait', '-pay', '+pay']);
      assert.equal(await agent.call('pay', { to: 'bob' }), 'paid bob');

      await page.evaluate(() => app.note(''));
      assert.equal(await names(), 'arm echo pay wait', 'an empty description must not lose the tool');
    });

    test('checks arguments, and gives every refusal and failure as a result', async (t) => {
      const { page, agent, runs } = await openDesk(t, host);
      for (const input of [{}, { text: 7 }, { text: 'a', more: 1 }, { text: 'x'.repeat(17) }]) {
        assert.match(await agent.call('echo', input), /^Refused: bad arguments for `echo`/);
      }
      assert.match(await agent.call('pay', { to: 'eve' }), /^Refused: bad arguments for `pay`/);
      assert.equal(await page.evaluate(() => app.call('fire', '{}')), 'Refused: `fire` is not available');
      assert.deepEqual(await runs(), []);

      await page.evaluate(() => app.mode('Other'));
      assert.equal(await agent.call('fail'), 'Failed: the printer is on fire');
      assert.deepEqual(JSON.parse(await agent.call('report')).lines, { a: 1 });
      assert.equal(await agent.call('echo', { text: '' }), 'Done.');
    });

    test('delivers the result of a tool that removes itself or switches scope, within the ceiling', async (t) => {
      const { page, agent, names, runs, warnings } = await open(t, host);
      await page.evaluate(() => app.title());
      assert.equal(await agent.call('begin'), 'begun\nNow available: wait, echo, pay, arm');
      await until(async () => assert.equal(await names(), 'arm echo pay wait'));
      assert.equal(await agent.call('arm'), 'armed\nNow available: fire');
      await until(async () => assert.equal(await names(), 'echo fire pay wait'));
      assert.equal(await agent.call('fire'), 'fired\nNow available: arm');
      assert.deepEqual(await runs(), [`arm by ${by}`, `fire by ${by}`]);
      await page.evaluate(() => app.title());
      await until(async () => assert.equal(await names(), 'begin'));
      if (onBrowser) assert.equal((await agent.seen()).peak, 4);
      assert.deepEqual(warnings, []);
    });

    test('lets calls overlap, and keeps their results through changes and teardown', async (t) => {
      const { page, agent, names, runs, warnings } = await openDesk(t, host);
      const waits = Promise.all([agent.call('wait'), agent.call('wait')]);
      await until(async () => (await runs()).length === 2);
      assert.equal(await page.evaluate(() => app.call('echo', '{"text":"meanwhile"}')), 'meanwhile');
      assert.deepEqual(await runs(), [`wait by ${by}`, `wait by ${by}`, 'echo by Page']);

      await page.evaluate(() => app.mode('Other'));
      assert.equal(await names(), 'echo fail report wait', 'a call to a tool that stays must delay nothing');

      await page.evaluate(() => app.clear());
      assert.equal(await names(), host.fragile ? 'wait' : '');
      await page.evaluate(() => release());
      assert.deepEqual(await waits, ['released', 'released']);
      await until(async () => assert.equal(await names(), ''));
      assert.deepEqual(warnings, []);
    });

    test('takes a burst of changes quietly, with few notices and nothing left behind', async (t) => {
      const { page, agent, names, warnings } = await openDesk(t, host);
      const notices = await page.evaluate(async () => {
        let notices = 0;
        const first = Promise.withResolvers<number>();
        app.listen(() => first.resolve(++notices));
        for (let round = 0; round < 25; round++) {
          for (const mode of ['Other', 'Bare', 'Armed', 'Slow'] as const) app.mode(mode);
          app.desk();
        }
        const during = notices;
        await first.promise;
        await app.tools();
        return { during, after: notices };
      });
      assert.equal(notices.during, 0);
      assert(notices.after < 10, `${notices.after} notices for 125 changes`);
      assert.equal(await names(), 'arm echo pay wait');
      if (onBrowser) assert.equal((await agent.seen()).peak, 4);
      assert.deepEqual(warnings, []);
    });
  });
}
