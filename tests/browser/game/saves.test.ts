import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { launchChromium, until } from '../harness/index.ts';
import { choose, command, exportSave, host, importSave, isShown, reload, say, settled, text, texts } from './table.ts';

const visit = await host(launchChromium({ webmcp: false }));

const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

test('a game survives reloads, across many chunks, and stays one game', async (t) => {
  const page = await visit(t);
  await choose(page, 'wen');
  for (let round = 0; round < 3; round++) {
    for (let line = 0; line < 2; line++) await say(page, `${round} ${'水é🕯'.repeat(200)}`);
    const [log, save] = [await text(page, '#log'), await exportSave(page)];
    await reload(page);
    assert.equal(await text(page, '#log'), log);
    assert.equal(await exportSave(page), save);
  }
  await page.click(command('open', 'menu'));
  await page.click(`#menu ${command('leave')}`);
  assert.match(await text(page, '#saves .label'), /^The Drowned Toll with Sister Wen: .*turn 6$/);
  page.once('dialog', (dialog) => dialog.accept());
  await page.click(command('delete'));
  assert.deepEqual(await storage(page), {});
});

test('an exported save replays exactly in another browser, even after an editor has had it', async (t) => {
  const page = await visit(t, { query: 'pace=0' });
  await choose(page, 'brakka');
  await say(page, 'Force the door.');
  const save = await exportSave(page);
  assert.match(save, /^party-of-two save 1\n/);
  const other = await visit(t);
  await importSave(other, `\uFEFF${save.replaceAll('\n', '\r\n')}\r\n`);
  await settled(other);
  assert.equal(await text(other, '#log'), await text(page, '#log'));
});

test('a bad import is explained, and the game in play is untouched', async (t) => {
  const page = await visit(t);
  await choose(page, 'ilke');
  const [save, stored] = [await exportSave(page), await storage(page)];
  for (const [bad, message] of [
    [save.replace('save 1', 'save 99'), /newer release/],
    [`${save}nonsense\n`, /damaged at line/],
    ['Dear diary', /not a save/],
    [[...Buffer.from(`${save}say remark all "Café"\n`, 'latin1')], /not UTF-8/],
    ['x'.repeat(9 << 20), /too large/],
  ] as const) {
    await importSave(page, bad);
    await until(async () => assert.match(await text(page, '#notice p'), message));
  }
  assert.equal(await exportSave(page), save);
  assert.deepEqual(await storage(page), stored);
});

for (const [kind, from, to, message] of [
  ['newer', 'save 1', 'save 2', /newer release/],
  ['damaged', 'begin', 'bogus', /damaged at line/],
  ['cut short', 'seed', '', /part of it is missing/],
] as const) {
  test(`a stored save that is ${kind} is explained and never overwritten`, async (t) => {
    const page = await visit(t);
    await choose(page, 'brakka');
    const edited = Object.entries(await storage(page)).map(([key, value]) => [key, value.replace(from, to)] as const);
    await page.evaluate((entries) => {
      for (const [key, value] of entries) localStorage.setItem(key, value);
    }, edited);
    await reload(page);
    assert.match(await text(page, '#notice p'), message);
    await choose(page, 'brakka');
    await say(page, 'Again.');
    const after = await storage(page);
    for (const [key, value] of edited) assert.equal(after[key], value);
  });
}

test('two tabs that open one game each keep their own', async (t) => {
  const first = await visit(t);
  await choose(first, 'wen');
  const second = await visit(t, { within: first.browserContext() });
  await second.click(command('resume'));
  await say(second, 'From the second tab.');

  await first.bringToFront();
  await until(async () => Object.keys(await storage(first)).filter((key) => key.includes('/save/')).length === 2);
  await reload(first);
  await say(first, 'From the first tab.');
  for (const [page, said] of [
    [first, 'From the first tab.'],
    [second, 'From the second tab.'],
  ] as const) {
    await page.bringToFront();
    await reload(page);
    assert.deepEqual(await texts(page, '.said'), [said]);
  }
});

test('with storage full, the player is told and can play on', async (t) => {
  const prepare = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const page = await visit(t, { prepare });
  await choose(page, 'wen');
  assert(await isShown(page, '#notice'));
  assert.match(await text(page, '#notice p'), /not being saved/);
  await say(page, 'No matter.');
  assert.match(await exportSave(page), /No matter/);

  await page.click(command('open', 'menu'));
  assert(!(await isShown(page, '#is-saved')));
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.click(`#menu ${command('leave')}`);
  assert(await isShown(page, '#table'));
  page.once('dialog', (dialog) => dialog.accept());
  await page.click(`#menu ${command('leave')}`);
  assert(!(await isShown(page, '#table')));
});

test("a tab with no room tries again after another tab's save, and not after each of its chunks", async (t) => {
  const prepare = () => {
    Storage.prototype.setItem = () => {
      document.body.dataset.tries = String(Number(document.body.dataset.tries ?? 0) + 1);
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const page = await visit(t, { prepare });
  await choose(page, 'wen');
  const triesAfter = (key: string) =>
    page.evaluate((key) => {
      document.body.dataset.tries = '0';
      dispatchEvent(new StorageEvent('storage', { key }));
      return document.body.dataset.tries;
    }, key);
  assert.deepEqual([await triesAfter('party-of-two/chunk/a/0'), await triesAfter('party-of-two/save/a')], ['0', '1']);
});

test('a long game keeps its newest lines on the page, and the rest a click away', async (t) => {
  const page = await visit(t);
  await choose(page, 'brakka');
  await importSave(page, (await exportSave(page)) + 'pass\n'.repeat(100));
  await page.waitForSelector('#earlier:not([hidden])');
  assert.deepEqual(await texts(page, '#log h3'), []);
  await page.click('#earlier');
  assert.equal((await texts(page, '#log h3'))[0], 'The Drowned Toll');
});
