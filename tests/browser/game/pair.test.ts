import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, OutsideAgent, until } from '../harness/index.ts';
import { choose, host, playToEnding, say, sheet, text, texts } from './table.ts';

const visit = await host(launchChromium({ webmcp: true }));

test('two companions have a sheet each, and only the first is on document.modelContext', async (t) => {
  const page = await visit(t);
  const agent = await OutsideAgent.attach(page);
  await page.click('.candidate [value=wen]');
  await choose(page, 'brakka');
  assert.deepEqual(await texts(page, '.sheet h2'), ['Brakka', 'Sister Wen']);
  const names = async (seat: number) => (await sheet(page, seat)).map(({ name }) => name);
  await until(async () => assert.deepEqual(await names(0), await agent.names()));
  assert((await names(1)).includes('reassure'));
  await assert.rejects(agent.call('reassure', { text: 'Hush.' }), /Tool not found/);

  await playToEnding(page);
  await agent.call('state_flatly', { text: 'Mine.' });
  await say(page, 'Wen, are you all right?');
  assert.equal(await text(page, '#holders'), 'outside agent, built-in');
  const credits = await texts(page, '#log > :has(.speech) .margin');
  assert(credits.includes('Brakka state_flatly outside agent'));
  assert.match(credits.at(-1) ?? '', /^Sister Wen \w+ built-in$/);
  assert(agent.peak <= 12);

  await page.setViewport({ width: 390, height: 800 });
  assert((await page.$eval('#table', (table) => table.clientWidth)) > 370, 'a phone has no room for wide margins');
});
