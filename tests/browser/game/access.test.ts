import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { KeyInput } from 'puppeteer-core';
import { launchChromium, seriousViolations, until } from '../harness/index.ts';
import { actions, choose, command, host, isShown, playToEnding, settled, text, texts } from './table.ts';

const visit = await host(launchChromium({ webmcp: false }));

for (const width of [1280, 320]) {
  test(`at ${width} pixels no screen has a serious axe violation or scrolls sideways`, async (t) => {
    const page = await visit(t);
    await page.setViewport({ width, height: 800 });
    // axe cannot judge contrast over a picture, so the paper's grain is taken off.
    await page.evaluate(() => {
      const plain = new CSSStyleSheet();
      plain.replaceSync('* { background-image: none !important; mask: none !important }');
      document.adoptedStyleSheets = [plain];
    });
    const check = async (screen: string) => {
      assert.deepEqual(await seriousViolations(page), [], screen);
      const overflowing = await page.$$eval('html, dialog[open]', (all) =>
        all.some((it) => it.scrollWidth > it.clientWidth),
      );
      assert(!overflowing, `${screen} scrolls sideways`);
    };
    const checkDialog = async (opener: string) => {
      await page.click(opener);
      await check(opener);
      await page.click(`dialog[open] :is(${command('close')}, ${command('step-in')})`);
    };
    await checkDialog('#create');
    await choose(page, 'brakka');
    await check('table');
    for (const opener of [command('open', 'menu'), '#map-button', '#step-out']) await checkDialog(opener);
    await playToEnding(page);
    await check('ending');
    await page.click(`#ending ${command('leave')}`);
    await check('title');
  });
}

test('the keyboard alone plays to the ending, and changes to the sheet are announced', async (t) => {
  const page = await visit(t);
  for (let tabs = 0; !(await page.$(`${command('choose', 'brakka')}:focus`)); tabs++) {
    assert(tabs < 5);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await settled(page);
  await page.keyboard.press('/');
  await page.keyboard.type('1 more step\n');
  await settled(page);
  assert.deepEqual(await texts(page, '.said'), ['1 more step']);
  await page.keyboard.press('Tab');
  await playToEnding(page, async (_, name) => {
    await page.keyboard.press(String((await actions(page)).indexOf(name ?? '') + 1) as KeyInput);
  });
  assert.equal(await text(page, ':focus'), 'The End');
  await until(async () => assert.match(await text(page, '.sheet [role=status]'), /^Brakka loses .*examine_ledger/));
});

test('with reduced motion nothing animates', async (t) => {
  const page = await visit(t);
  await page.evaluate(() => addEventListener('animationstart', () => console.error('something moved')));
  await choose(page, 'ilke');
  await playToEnding(page);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test('on a small screen the opening is not scrolled away before it is read', async (t) => {
  const page = await visit(t);
  await page.setViewport({ width: 360, height: 700 });
  await choose(page, 'brakka');
  await until(() => isShown(page, '#more'));
  assert.equal(await page.$eval('#log-pane', (pane) => pane.scrollTop), 0);
  await until(async () => {
    await page.$eval('button#more', (more) => more.click());
    return !(await isShown(page, '#more'));
  });
  await page.setViewport({ width: 360, height: 1600 });
  await page.$eval('#log-pane', (pane) => new Promise((drawn) => requestAnimationFrame(() => drawn(pane.scrollTop))));
  await page.setViewport({ width: 360, height: 700 });
  await until(() => isShown(page, '#more'));
});
