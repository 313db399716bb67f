import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFirefox } from '../harness/index.ts';
import { choose, host, isShown, playToEnding, reload, text } from './table.ts';

const visit = await host(launchFirefox());

test('the game plays to its ending in Firefox, and survives a reload', async (t) => {
  const page = await visit(t, { motion: true });
  assert.equal(await text(page, '#registry'), 'local stand-in');
  await choose(page, 'ilke');
  await playToEnding(page);
  await reload(page);
  assert(await isShown(page, '#ending'));
});
