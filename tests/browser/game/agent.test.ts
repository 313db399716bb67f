// The game as an outside agent meets it, on Chromium's own WebMCP.
import assert from 'node:assert/strict';
import { type TestContext, test } from 'node:test';
import { launchChromium, OutsideAgent, until } from '../harness/index.ts';
import { act, actions, command, exportSave, host, isShown, say, settled, sheet, text, texts } from './table.ts';

const visit = await host(launchChromium({ webmcp: true }));

async function attach(t: TestContext) {
  const page = await visit(t);
  const agent = await OutsideAgent.attach(page);
  await agent.waitFor('choose_companion');
  return { page, agent };
}

async function seatAgent(t: TestContext, name: string) {
  const { page, agent } = await attach(t);
  const opening = await agent.call('choose_companion', { name });
  await agent.waitFor('wait_for_moment');
  return { page, agent, opening };
}

async function forceDoor(agent: OutsideAgent): Promise<string> {
  for (;;) {
    const result = await agent.call('force_door');
    assert.match(result, /^force_door → (PASS|FAIL)/);
    if (result.includes('PASS')) return result;
  }
}

test('an outside agent plays Brakka from the title to the ending', async (t) => {
  const { page, agent, opening } = await seatAgent(t, 'brakka');
  assert.equal(await text(page, '#registry'), 'document.modelContext');
  assert.equal(await text(page, '#holders'), 'outside agent');
  assert.match(opening, /force_door/);
  const acts = (await agent.tools()).filter((tool) => JSON.stringify(tool.inputSchema).includes('"text"'));
  assert.deepEqual(
    acts.map((tool) => tool.name),
    ['dismiss', 'mock', 'refuse_flatly', 'state_flatly', 'threaten'],
  );
  assert(!(await agent.names()).includes('move_hall'));
  await assert.rejects(agent.call('reassure', { text: 'There, there.' }), /Tool not found/);

  assert.match(await forceDoor(agent), /move_hall/);
  await until(async () => !(await agent.names()).includes('force_door'));
  await agent.waitFor('move_hall');
  await agent.call('move_hall');
  assert(!(await agent.names()).includes('examine_murals'));
  await act(page, 'examine_murals');
  for (const tool of ['move_vault', 'examine_ledger']) {
    await agent.waitFor(tool);
    await agent.call(tool);
  }
  assert(await isShown(page, '#ending'));
  assert.deepEqual(new Set(await texts(page, '.caller:not(:empty)')), new Set(['outside agent']));
  assert(agent.peak <= 12);
});

test('a lost tool leaves the registry while its ink is still being struck, and new tools stamp in', async (t) => {
  const { page, agent } = await seatAgent(t, 'brakka');
  await page.emulateMediaFeatures([]);
  await forceDoor(agent);
  await until(async () => (await sheet(page)).some((tool) => tool.name === 'move_hall'));
  const seen = await page.$eval(command('act', 'move_hall'), async (button) => {
    const context = (document as unknown as { modelContext: { getTools(): Promise<{ name: string }[]> } }).modelContext;
    const names = (selector: string) => [...document.querySelectorAll(selector)].map((name) => name.textContent);
    const drawn = new Promise<{ struck: string[]; stamped: string[] }>((resolve) => {
      const observer = new MutationObserver(() => {
        const stamped = names('.stamped .name');
        if (stamped.includes('move_cistern')) resolve({ struck: names('.struck .strike'), stamped });
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    (button as HTMLElement).click();
    return { listed: (await context.getTools()).map((tool) => tool.name), ...(await drawn) };
  });
  assert(!seen.listed.includes('move_hall') && seen.listed.includes('move_cistern'));
  assert(seen.struck.includes('move_hall') && seen.struck.includes('examine_rubble'));
  await page.waitForSelector('.struck', { hidden: true });
});

test('bad arguments get a terse refusal, and change neither the game nor who holds the seat', async (t) => {
  const { page, agent } = await attach(t);
  assert.match(await agent.call('choose_companion', { name: 'nobody' }), /^REFUSED.*brakka/);
  await page.click(command('choose', 'brakka'));
  await settled(page);
  const save = await exportSave(page);
  for (const input of [{}, { text: 7 }, { text: ' ' }, { text: 'x'.repeat(5000) }]) {
    assert.match(await agent.call('mock', input), /^REFUSED: .{5,160}$/);
  }
  assert.equal(await exportSave(page), save);
  assert.equal(await text(page, '#holders'), 'built-in');
});

test('the built-in companion steps back for an agent, and returns when the seat is handed back', async (t) => {
  const { page, agent } = await attach(t);
  await page.click(command('choose', 'ilke'));
  await settled(page);
  await agent.call('mock', { text: 'Nice boots.' });
  await say(page, 'Who are you?');
  assert.equal((await texts(page, '#log > :has(.speech) .margin')).at(-1), 'Ilke mock outside agent');

  assert.match(await agent.call('wait_for_moment'), /Who are you\?/);
  const waiting = await agent.start('wait_for_moment');
  await page.click(command('hand-back'));
  assert.match(String((await waiting.outcome).output), /taken the seat back/);
  await say(page, 'Hello again.');
  assert.equal((await texts(page, '#log > :has(.speech) .caller')).at(-1), 'built-in');
});

test('a wait ends at the next move, and one that is cancelled loses no news', async (t) => {
  const { page, agent } = await seatAgent(t, 'wen');
  const waiting = await agent.start('wait_for_moment');
  await say(page, 'Mind the step.');
  assert.match(String((await waiting.outcome).output), /Mind the step/);

  const cancelled = await agent.start('wait_for_moment');
  await cancelled.cancel();
  assert.equal((await cancelled.outcome).status, 'Canceled');
  await say(page, 'Still there?');
  assert.match(await agent.call('wait_for_moment'), /Still there\?/);
});

test('a wait ends softly after twenty seconds', async (t) => {
  const { page, agent } = await seatAgent(t, 'wen');
  await page.evaluate(() => {
    const { setTimeout: set } = window;
    Object.assign(window, { setTimeout: (work: () => void, ms: number) => set(work, ms === 20_000 ? 1 : ms) });
  });
  assert.match(await agent.call('wait_for_moment'), /Nothing yet/);
});

test('stepping out refuses an agent until the player steps back in', async (t) => {
  const { page, agent } = await seatAgent(t, 'brakka');
  await page.keyboard.press('Escape');
  assert.match(await agent.call('threaten', { text: 'Come back here.' }), /^REFUSED/);
  await page.click(command('step-in'));
  assert.doesNotMatch(await agent.call('state_flatly', { text: 'Door.' }), /^REFUSED/);
  assert.deepEqual(await texts(page, '.speech'), ['Door.']);
});

test('create_companion refuses a sheet that would pass the ceiling, and seats one that cannot', async (t) => {
  const { page, agent } = await attach(t);
  const acts = ['state_flatly', 'insist', 'change_subject', 'dismiss', 'refuse_flatly', 'mock'];
  const numbers = { str: 10, dex: 12, wis: 12, cha: 10, warmth: 40, nerve: 60 };
  const sheet = { name: 'Oswin', ...numbers, skills: ['lore', 'lockpicking'], acts };
  assert.match(await agent.call('create_companion', sheet), /^REFUSED.*at most five acts/);
  assert(await isShown(page, '#title'));
  await agent.call('create_companion', { ...sheet, acts: acts.slice(1) });
  await agent.waitFor('insist');
  assert.equal(await text(page, '.sheet h2'), 'Oswin');
});

test('after every step of a long random game, the sheet equals the registry', async (t) => {
  const { page, agent } = await attach(t);
  let state = 7;
  const pick = <T>(from: T[]): T => {
    state = (state * 48271) % 0x7fffffff;
    return from[state % from.length] as T;
  };
  const press = (selector: string) => page.evaluate((it) => document.querySelector<HTMLElement>(it)?.click(), selector);
  const goesOn = (name: string) => name !== 'examine_ledger' && name !== 'wait_for_moment';
  const moves = [
    async () => {
      const open = (await actions(page)).filter(goesOn).map((name) => command('act', name));
      await press(pick([...open, '#pass']));
    },
    async () => {
      const tool = pick((await agent.tools()).filter(({ name }) => goesOn(name)));
      await agent.call(tool.name, JSON.stringify(tool.inputSchema).includes('"text"') ? { text: 'Well.' } : {});
    },
    () => say(page, pick(['Thank you.', 'You are useless.', 'What now?', 'Sorry.'])),
    () => press(command('hand-back')).then(() => press('#pass')),
  ];
  const lists = new Set<string>();
  for (const companion of ['brakka', 'wen', 'ilke']) {
    await page.click(command('choose', companion));
    for (let step = 0; step < 80; step++) {
      await settled(page);
      await until(async () => {
        const listed = (await agent.tools()).map(({ name, description }) => ({ name, description }));
        assert.deepEqual(await sheet(page), listed);
        assert.equal(await text(page, '.count'), `${listed.length} of 12`);
        lists.add(listed.map(({ name }) => name).join());
      });
      await pick(moves)();
    }
    await press(command('leave'));
  }
  t.diagnostic(`240 steps, ${lists.size} different lists of tools, at most ${agent.peak} at once`);
  assert(lists.size > 20);
  assert(agent.peak <= 12);
});
