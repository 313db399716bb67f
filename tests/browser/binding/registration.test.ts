// Contexts that come late, refuse, or are shared with other scripts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { FIXTURE_SITE, ROOT, serve, until } from '../harness/index.ts';
import { chrome, listedByApp, NATIVE, open, openDesk, POLYFILL, POLYFILL_SOURCE, STAND_IN } from './hosts.ts';

test('the tools move to a context that appears late, and a running call carries on', async (t) => {
  const { page, agent } = await openDesk(t, STAND_IN);
  const waiting = agent.call('wait');
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 600));
    app.listen(() => Reflect.set(window, 'heard', app.host()));
    app.mode('Armed');
  });
  await page.evaluate(POLYFILL_SOURCE);
  await until(() => page.evaluate(() => Reflect.get(window, 'heard') === 'Browser'));
  const names = await page.evaluate(async () => (await context().getTools()).map(({ name }) => name));
  assert.deepEqual(names, ['echo', 'fire', 'pay', 'wait']);
  await page.evaluate(() => release());
  assert.equal(await waiting, 'released\nNow available: fire');
});

for (const [header, value, error] of [
  ['Permissions-Policy', 'tools=()', 'NotAllowedError'],
  ['Origin-Agent-Cluster', '?0', 'SecurityError'],
] as const) {
  test(`under ${header}: ${value} the application carries on with a stand-in`, async (t) => {
    const server = await serve(FIXTURE_SITE, { headers: { [header]: value } });
    t.after(server.close);
    const { page, warnings } = await open(t, NATIVE, server.url);
    assert.deepEqual(await listedByApp(page), [], 'listing alone must find the refusal');
    await page.evaluate(() => {
      globalThis.app = newApp(false);
      app.desk();
    });
    await until(async () => assert.match(await page.evaluate(() => app.host()), new RegExp(`^Refused\\("${error}`)));
    assert.equal(await page.evaluate(() => app.call('arm', '{}')), 'armed\nNow available: fire');
    assert.equal((await listedByApp(page)).length, 4);
    assert.equal(warnings.length, 2, 'one warning for each registry');
  });
}

for (const how of ['throws', 'rejects']) {
  test(`a context that ${how} part of the way is left with none of the tools`, async (t) => {
    const { page, names } = await open(t, NATIVE);
    await page.evaluate((how) => {
      const register = context().registerTool.bind(context());
      context().registerTool = (tool, options) => {
        if (tool.name !== 'pay') return register(tool, options);
        if (how === 'throws') throw new TypeError('no');
        return Promise.reject(new TypeError('no'));
      };
      app.desk();
    }, how);
    await until(async () => assert.equal(await page.evaluate(() => app.host()), 'Refused("TypeError: no")'));
    assert.equal(await names(), '');
  });
}

for (const host of [NATIVE, chrome(150), POLYFILL]) {
  test(`a second mount takes over the names when the first lets go, on ${host.name}`, async (t) => {
    const { page, agent, names, runs, warnings } = await openDesk(t, host);
    const first = await page.evaluateHandle(() => app);
    await page.evaluate(() => {
      globalThis.app = newApp(false);
      app.desk();
    });
    await until(() => warnings.length === 4);
    assert.equal(await page.evaluate(() => app.host()), 'Browser');
    await first.evaluate((first) => first.clear());
    await until(async () => assert.equal(await names(), 'arm echo pay wait'));
    await agent.call('echo', { text: 'hello' });
    assert.deepEqual(await runs(), ['echo by Outside']);
    assert.equal(warnings.length, 4);
  });
}

test("an old registration's late rejection does not touch its replacement", async (t) => {
  const { page, names, warnings } = await open(t, NATIVE);
  await page.evaluate(async () => {
    const register = context().registerTool.bind(context());
    const late = Promise.withResolvers<void>();
    context().registerTool = (tool, options) =>
      Promise.all([register(tool, options).catch(String), late.promise]).then();
    app.desk();
    context().registerTool = register;
    app.clear();
    app.desk();
    await app.tools();
    late.reject(new TypeError('late'));
    await app.tools();
  });
  assert.equal(await page.evaluate(() => app.host()), 'Browser');
  assert.equal(await names(), 'arm echo pay wait');
  await page.evaluate(() => app.clear());
  assert.equal(await names(), '');
  assert.deepEqual(warnings, []);
});

test('a listed schema that is no JSON object is an error, and a missing one stays missing', async (t) => {
  const { page } = await open(t, NATIVE);
  const listed = (inputSchema: unknown) =>
    page.evaluate((inputSchema) => {
      context().getTools = async () => [{ name: 'odd', description: 'x', inputSchema }];
      return app.tools().catch(String);
    }, inputSchema);
  for (const schema of ['{"type":', '', '[]', 'null', '"{}"', [], null, 7]) {
    assert.equal(await listed(schema), 'Error: the schema of `odd` is not a JSON object', JSON.stringify(schema));
  }
  assert.deepEqual(JSON.parse(await listed('{"type":"object"}'))[0].inputSchema, { type: 'object' });
  assert.equal(JSON.parse(await listed(undefined))[0].inputSchema, null);
});

test("a subscriber hears of another script's tool, until it unsubscribes", async (t) => {
  const { page } = await open(t, NATIVE);
  const heard = await page.evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
    const register = (name: string) => context().registerTool({ name, description: 'x', execute: () => name });
    let heard = 0;
    await pause();
    await new Promise((resolve) => {
      app.listen(() => resolve(++heard));
      void register('one');
    });
    app.listen(undefined);
    await register('two');
    await pause();
    return heard;
  });
  assert.equal(heard, 1);
});

test('private stand-ins are apart from each other and from the browser', async (t) => {
  const { page, names, runs } = await openDesk(t, NATIVE);
  const results = await page.evaluate(async () => {
    const [one, two] = [newApp(true), newApp(true)];
    one.desk();
    two.desk();
    await one.call('arm', '{}');
    return [one.host(), await two.call('fire', '{}'), await one.call('fire', '{}')];
  });
  assert.deepEqual(results, ['StandIn', 'Refused: `fire` is not available', 'fired\nNow available: arm']);
  assert.equal(await names(), 'arm echo pay wait');
  assert.deepEqual(await runs(), []);
});

test('tools outlive every handle on their registry, and tags become hints', async (t) => {
  const { page, agent } = await openDesk(t, NATIVE);
  await page.evaluate(() => app.free());
  assert.equal(await agent.call('echo', { text: 'still here' }), 'still here');
  const hints = (await agent.tools()).map(({ annotations = {} }) =>
    Object.keys(annotations).filter((key) => annotations[key]),
  );
  assert.deepEqual(hints, [[], ['readOnly'], ['consequential'], []]);
});

test('a built site holds no path of the machine that built it', () => {
  for (const file of ['webmcp_fixture.js', 'webmcp_fixture_bg.wasm']) {
    const bytes = readFileSync(join(FIXTURE_SITE, file));
    for (const path of [join(ROOT, '/'), join(homedir(), '.cargo'), 'registry/src']) {
      assert(!bytes.includes(path), `${file} holds ${path}`);
    }
  }
});
