// The adventures that a first visit does not download.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, until } from '../harness/index.ts';
import { choose, command, exportSave, host, importSave, ready, settled, text, texts } from './table.ts';

const visit = await host(launchChromium({ webmcp: false }));

test('a later adventure is fetched when it is asked for, or when one of its saves is opened', async (t) => {
  const page = await visit(t);
  assert.deepEqual(await texts(page, '.adventure h2'), ['The Drowned Toll']);
  await Promise.all([page.waitForNavigation(), page.click(command('all-adventures'))]);
  await ready(page);
  assert.deepEqual(await texts(page, '.adventure h2'), ['The Drowned Toll', 'The Seventh Herald']);
  await choose(page, 'gannet');
  await until(() => page.$eval('img#room-art', (art) => art.naturalWidth > 0 && art.src.includes('seventh_herald')));
  const [log, save] = [await text(page, '#log'), await exportSave(page)];

  const sameBrowser = await visit(t, { within: page.browserContext() });
  await Promise.all([sameBrowser.waitForNavigation(), sameBrowser.click(command('resume'))]);
  const otherBrowser = await visit(t);
  await Promise.all([otherBrowser.waitForNavigation(), importSave(otherBrowser, save)]);
  for (const opened of [sameBrowser, otherBrowser]) {
    await settled(opened);
    assert.equal(await text(opened, '#log'), log);
  }
});
