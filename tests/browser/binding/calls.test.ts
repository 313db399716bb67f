// Races, slow calls, cancellation, and who is calling.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { OutsideAgent, until } from '../harness/index.ts';
import { CONTEXTS, chrome, NATIVE, open, openDesk, POLYFILL, STAND_IN } from './hosts.ts';

/** Longer than a live tool waits for its place. */
const PAST_PATIENCE_MS = 2300;

describe('a one-shot tool runs once in each of 1,000 back-to-back pairs of calls', () => {
  test('from outside the page', async (t) => {
    const { page, agent, runs } = await openDesk(t, NATIVE);
    for (let pair = 0; pair < 1000; pair++) {
      await agent.call('arm');
      const outcomes = await Promise.allSettled([agent.call('fire'), agent.call('fire')]);
      const fired = outcomes.filter((outcome) => outcome.status === 'fulfilled' && outcome.value.startsWith('fired'));
      assert.equal(fired.length, 1, `pair ${pair}`);
    }
    assert.equal((await runs()).filter((run) => run.startsWith('fire')).length, 1000);
    assert.equal((await agent.seen()).peak, 4);
    assert.equal(await page.evaluate(() => app.host()), 'Browser');
  });

  test('where the second call reaches the tool, so that only the gate stops it', async (t) => {
    const { page, runs } = await openDesk(t, POLYFILL);
    const results = await page.evaluate(async () => {
      const fire = () => context().executeTool({ name: 'fire', description: '', window, origin }, '{}');
      const results = new Set<string>();
      for (let pair = 0; pair < 1000; pair++) {
        app.mode('Armed');
        results.add(JSON.stringify(await Promise.all([fire(), fire()])));
      }
      return [...results];
    });
    assert.deepEqual(results, [JSON.stringify(['fired\nNow available: arm', 'Refused: `fire` is not available'])]);
    assert.equal((await runs()).length, 1000);
  });
});

for (const host of [chrome(152), POLYFILL]) {
  describe(`${host.name}, where removal fails a running call`, () => {
    test('does so to a tool that takes no care', async (t) => {
      const { page, agent } = await open(t, host);
      await page.evaluate(() => {
        const controller = new AbortController();
        const execute = () => controller.abort();
        return context().registerTool({ name: 'naive', description: 'x', execute }, { signal: controller.signal });
      });
      // The emulation fails the call by rejecting, which the real browser under it also logs.
      page.removeAllListeners('console').removeAllListeners('pageerror');
      await assert.rejects(agent.call('naive'), /Error|unregistered/);
    });

    test('keeps a slow tool that has gone, admitting nothing, for as long as there is room', async (t) => {
      const { page, agent, names, runs } = await openDesk(t, host);
      await page.evaluate(() => app.mode('Slow'));
      const lingering = agent.call('linger', { crowded: false });
      await until(async () => assert.equal(await names(), 'echo linger wait'));
      assert.equal(await agent.call('linger', { crowded: false }), 'Refused: `linger` is not available');
      await sleep(PAST_PATIENCE_MS);
      await page.evaluate(() => release());
      assert.equal(await lingering, 'released\nNow available: arm');
      await until(async () => assert.equal(await names(), 'arm echo pay wait'));
      assert.equal((await runs()).length, 1);
      assert.equal((await agent.seen()).peak, 4);
    });

    test('answers a slow call that keeps a live tool out, and leaves a long wait alone', async (t) => {
      const { page, agent, names, runs } = await openDesk(t, host);
      const waiting = agent.call('wait');
      await until(async () => (await runs()).length === 1);
      await page.evaluate(() => {
        app.note('Changed during the call.');
        app.mode('Slow');
      });
      assert.match(await agent.call('linger', { crowded: true }), /admitted and is still running.*Do not repeat/);
      await until(async () => assert.equal(await names(), 'arm echo pay wait'));
      await page.evaluate(() => release());
      assert.equal(await waiting, 'released');
      await until(async () => assert.equal((await agent.tools())[3]?.description, 'Changed during the call.'));
      assert.equal((await agent.seen()).peak, 4);
    });

    test('cuts short no more calls than it needs places', async (t) => {
      const { page, agent, names, runs } = await openDesk(t, host);
      await page.evaluate(() => app.mode('Slow'));
      const [waiting, lingering] = [agent.call('wait'), agent.call('linger', { crowded: false })];
      await until(async () => (await runs()).length === 2);
      await page.evaluate(() => app.lobby());
      assert.match(await waiting, /still running/);
      await until(async () => assert.equal(await names(), 'begin linger'));
      await page.evaluate(() => release());
      assert.match(await lingering, /^released/);
    });
  });
}

test('Chromium drops a slow tool at once, and still delivers its result', async (t) => {
  const { page, agent, names } = await openDesk(t, NATIVE);
  await page.evaluate(() => app.mode('Slow'));
  const lingering = agent.call('linger', { crowded: true });
  await until(async () => assert.equal(await names(), 'arm echo pay wait'));
  await page.evaluate(() => release());
  assert.equal(await lingering, 'released\nNow available: arm');
});

test("an outside agent's cancellation reaches that call's handler and no other", async (t) => {
  const { page, runs } = await openDesk(t, NATIVE);
  const agent = await OutsideAgent.attach(page);
  const [cancelled, kept] = [await agent.start('wait'), await agent.start('wait')];
  await until(async () => (await runs()).length === 2);
  await cancelled.cancel();
  assert.equal((await cancelled.outcome).status, 'Canceled');
  await until(async () => assert.deepEqual((await runs()).slice(2), ['wait cancelled']));
  await page.evaluate(() => release());
  assert.equal((await kept.outcome).output, 'released');
});

for (const host of [NATIVE, POLYFILL, STAND_IN]) {
  test(`the page can cancel its own call on ${host.name}`, async (t) => {
    const { page, runs } = await openDesk(t, host);
    const outcomes = await page.evaluate(() =>
      Promise.all([
        app.call('arm', '{}', AbortSignal.abort()).catch(String),
        app.call('wait', '{}', AbortSignal.timeout(500)).catch(String),
      ]),
    );
    assert.deepEqual(outcomes, Array(2).fill('Error: the call was cancelled'));
    await until(async () => assert.deepEqual(await runs(), ['wait by Page', 'wait cancelled']));
  });
}

test('a call through the browser is an outside call, even in the same task as one by the page', async (t) => {
  const { page, runs } = await openDesk(t, POLYFILL);
  await page.evaluate(() => {
    const text = '{"text":"same"}';
    const outside = () => context().executeTool({ name: 'echo', description: '', window, origin }, text);
    return Promise.all([outside(), app.call('echo', text), outside()]);
  });
  assert.deepEqual((await runs()).sort(), ['echo by Outside', 'echo by Outside', 'echo by Page']);
});

test('a wrapper may omit arguments, pass what JSON cannot hold, or keep a callback too long', async (t) => {
  const { page, runs } = await open(t, NATIVE);
  const results = await page.evaluate(async () => {
    const callbacks = new Map<string, (...values: unknown[]) => unknown>();
    context().registerTool = async ({ name, execute }) => void callbacks.set(name, execute);
    const call = (name: string, ...values: unknown[]) => callbacks.get(name)?.(...values);
    app.desk();
    const results = [await call('arm', { big: 1n }, {}), await call('arm'), await call('arm', {}, null)];
    app.clear();
    return [...results, await call('echo', { text: 'late' })];
  });
  assert.match(String(results[0]), /^Refused: bad arguments/);
  assert.deepEqual(results.slice(1), [
    'armed\nNow available: fire',
    'Refused: `arm` is not available',
    'Refused: `echo` is not available',
  ]);
  assert.deepEqual(await runs(), ['arm by Outside']);
  assert.equal(await page.evaluate(() => app.audit().at(-1)), 'refused: `echo` is not available');
});

for (const host of CONTEXTS.filter(({ name }) => name !== 'Chrome 149')) {
  test(`the page calls another script's tool exactly once on ${host.name}`, async (t) => {
    const { page } = await openDesk(t, host);
    page.removeAllListeners('console').removeAllListeners('pageerror');
    const { result, failure, inputs } = await page.evaluate(async () => {
      const inputs: unknown[] = [];
      const execute = (input: unknown) => {
        if (inputs.push(input) > 1) throw new TypeError('after the effect');
        return 'theirs';
      };
      await context().registerTool({ name: 'foreign', description: 'x', execute });
      const result = await app.call('foreign', '{"toString":1}');
      return { result, failure: await app.call('foreign', '{}').catch(String), inputs: JSON.stringify(inputs) };
    });
    assert.equal(result, 'theirs');
    assert.match(failure, /model context gave UnknownError/);
    assert.equal(inputs, '[{"toString":1},{}]');
  });
}

test('the audit hears of every call and change, in order', async (t) => {
  const { page, agent } = await openDesk(t, NATIVE);
  await agent.call('arm');
  await page.evaluate(() => app.call('arm', '{}'));
  assert.deepEqual(await page.evaluate(() => app.audit()), [
    'tools changed: +wait +echo +pay +arm',
    'admitted `arm`',
    'tools changed: -arm +fire',
    'refused: `arm` is not available',
  ]);
});
