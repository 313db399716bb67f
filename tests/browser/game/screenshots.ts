// Makes the pictures in docs/images. Build with `cargo xtask site`, then run this file with Node.
import { join } from 'node:path';
import type { Page, Viewport } from 'puppeteer-core';
import { launchChromium, ROOT, until } from '../harness/index.ts';
import { act, actions, choose, playToEnding, ready, say, serveGame, settled } from './table.ts';

const [browser, server] = await Promise.all([launchChromium({ webmcp: true }), serveGame()]);
const WIDE = { width: 1360, height: 930, deviceScaleFactor: 1.25 };
const PHONE = { width: 390, height: 844, deviceScaleFactor: 2 };

async function open(viewport: Viewport): Promise<Page> {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(viewport);
  await page.goto(`${server.url}?seed=1&pace=0`);
  await ready(page);
  return page;
}

/** Holds every animation at one instant. */
async function shoot(page: Page, name: string, atMs = 10_000): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForNetworkIdle({ idleTime: 200 });
  await page.evaluate((time) => {
    scrollTo(0, 0);
    // Restarts the ink, which may have dried on a slow machine.
    for (const hidden of time < 10_000 ? [true, false] : []) {
      document.getElementById('sheets')?.style.setProperty('display', hidden ? 'none' : '');
      document.getAnimations();
    }
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime =
        animation instanceof CSSAnimation && /strike|stamp|dry|fold/.test(animation.animationName) ? time : 10_000;
    }
  }, atMs);
  await page.screenshot({ path: join(ROOT, `docs/images/${name}.webp`), quality: 72 });
}

async function inkDries(page: Page): Promise<void> {
  await until(() => page.evaluate(() => !document.querySelector('.struck') && document.getAnimations().length === 0));
}

async function walkToTheCistern(page: Page, companion: string, words: string): Promise<void> {
  await choose(page, companion);
  while (!(await actions(page)).includes('move_hall')) {
    await page.click((await actions(page)).includes('force_door') ? '[data-value=force_door]' : '#pass');
    await settled(page);
  }
  await act(page, 'move_hall');
  await say(page, words);
  await inkDries(page);
  // The struck rows must outlast the screenshot, however slow the machine.
  await page.evaluate(() => {
    Element.prototype.remove = () => {};
    for (const row of document.querySelectorAll('.stamped')) row.classList.remove('stamped');
  });
  await act(page, 'move_cistern');
  await page.waitForSelector('.struck');
}

try {
  const wide = await open(WIDE);
  await shoot(wide, 'title');
  await walkToTheCistern(wide, 'brakka', 'Tell me we will be all right.');
  await shoot(wide, 'strike', 560);

  const ending = await open(WIDE);
  await choose(ending, 'wen');
  await playToEnding(ending);
  await inkDries(ending);
  await shoot(ending, 'ending');

  const phone = await open(PHONE);
  await walkToTheCistern(phone, 'ilke', 'Who are you, really?');
  await shoot(phone, 'phone', 900);
} finally {
  await browser.close();
  server.close();
}
