import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { launchChromium, OutsideAgent, until } from '../harness/index.ts';
import { command, exportSave, host, importSave, say, settled, text, texts, tick } from './table.ts';

const visit = await host(launchChromium({ webmcp: true }));
const MARKUP = `"'><u id=x>&amp;</u><img src=x>`;

async function assertAllText(page: Page): Promise<void> {
  assert.equal(await text(page, '.sheet h2'), MARKUP);
  assert.equal(await text(page, '.epithet'), MARKUP);
  assert.deepEqual(await texts(page, '.said'), [MARKUP]);
  assert.equal((await texts(page, '.speech')).at(-1), MARKUP);
  await until(async () => (await text(page, '[data-tool=insist] .description')).includes(`${MARKUP} Not ${MARKUP}`));
  await page.click(command('open', 'menu'));
  await page.click(`#menu ${command('leave')}`);
  assert((await text(page, '#saves .label')).includes(MARKUP));
  assert.deepEqual(await texts(page, 'u, #x, img[src=x]'), []);
}

test("markup stays text in a created sheet, the player's words, an agent's line and an imported save", async (t) => {
  const page = await visit(t);
  const agent = await OutsideAgent.attach(page);
  await page.click('#create');
  await tick(page, 'insist');
  await tick(page, 'state_flatly');
  await page.click('#creator summary');
  for (const field of ['[name=name]', '[name=epithet]', '[data-act=insist] .is', '[data-act=insist] .not']) {
    await page.focus(field);
    await page.keyboard.sendCharacter(MARKUP);
  }
  await page.click('#creator .primary');
  await settled(page);
  await say(page, MARKUP);
  await agent.call('insist', { text: MARKUP });
  const save = await exportSave(page);
  await assertAllText(page);

  const other = await visit(t, { query: 'all' });
  await importSave(other, save);
  await settled(other);
  await assertAllText(other);
  await importSave(other, save.replace('drowned_toll', '<u>'));
  await until(async () => assert.match(await text(other, '#notice p'), /<u>/));
});
