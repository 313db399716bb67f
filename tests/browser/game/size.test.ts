// What a first visit downloads.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { brotliDecompressSync } from 'node:zlib';
import { GAME_SITE, launchChromium } from '../harness/index.ts';
import { firstLoad } from './first-load.ts';
import { serveGame } from './table.ts';

const MOST_BYTES = 200_000;

test(`the first load is at most ${MOST_BYTES} bytes with brotli, fonts aside`, async (t) => {
  const [browser, server] = await Promise.all([launchChromium({ webmcp: true }), serveGame()]);
  t.after(async () => {
    await browser.close();
    server.close();
  });
  const { paths, brotli, gzip } = await firstLoad(await browser.newPage(), server.url);
  t.diagnostic(`${paths.length} files, ${brotli} bytes with brotli, ${gzip} with gzip`);
  assert(paths.includes('party_of_two_web_bg.wasm'), `the game was not among ${paths.join(', ')}`);
  assert(brotli <= MOST_BYTES, `${brotli} bytes in ${paths.join(', ')}`);
});

test("each brotli copy is of this build's file, and not of an earlier one's", () => {
  const copies = globSync('**/*.br', { cwd: GAME_SITE });
  assert(copies.includes('index.html.br'));
  for (const copy of copies) {
    const path = join(GAME_SITE, copy);
    assert(brotliDecompressSync(readFileSync(path)).equals(readFileSync(path.replace(/\.br$/, ''))), copy);
  }
});
