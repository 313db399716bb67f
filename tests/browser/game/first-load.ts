// The size of all that a first visit to the title screen fetches, fonts aside.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Page } from 'puppeteer-core';
import { GAME_SITE } from '../harness/index.ts';
import { ready } from './table.ts';

/** `page` must have nothing cached. */
export async function firstLoad(page: Page, url: string): Promise<{ paths: string[]; brotli: number; gzip: number }> {
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url().replace(url, '') || 'index.html'));
  await page.goto(url);
  await ready(page);
  await page.waitForNetworkIdle();
  const paths = [...fetched].filter((path) => !path.endsWith('.woff2'));
  const files = paths.map((path) => readFileSync(join(GAME_SITE, path)));
  const total = (compress: (file: Buffer) => Buffer) => files.reduce((sum, file) => sum + compress(file).length, 0);
  return { paths, brotli: total(brotliCompressSync), gzip: total((file) => gzipSync(file, { level: 9 })) };
}
