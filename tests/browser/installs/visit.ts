// Plays a served page to its ending in Chromium, and prints what it loaded and what it showed.
//
//     node visit.ts URL COMPANION MOVE...
//
// An outside agent makes each move, and tries a check until it passes. The player makes those that start with `you:`.
import assert from 'node:assert/strict';
import { act, isShown, text } from '../game/table.ts';
import { launchChromium, OutsideAgent, until } from '../harness/index.ts';

const [url, name, ...moves] = process.argv.slice(2);
const browser = await launchChromium({ webmcp: true });
try {
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('response', (response) => console.log(response.status(), new URL(response.url()).pathname));
  await page.setViewport({ width: 1280, height: 860 });
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(`${url}?seed=1&pace=0`);
  const agent = await OutsideAgent.attach(page);
  await agent.waitFor('choose_companion');
  await agent.call('choose_companion', { name });
  for (const move of moves) {
    if (move.startsWith('you:')) {
      await act(page, move.slice('you:'.length));
    } else {
      await agent.waitFor(move);
      await until(async () => !(await agent.call(move)).includes('FAIL'));
    }
    // A room's picture is dropped if the party leaves before it has come.
    await until(() => page.$eval('img#room-art', (picture) => picture.complete));
  }
  await until(() => isShown(page, '#ending'));
  assert.deepEqual(errors, []);
  console.log(await text(page, '#log, #ending'));
} finally {
  await browser.close();
}
