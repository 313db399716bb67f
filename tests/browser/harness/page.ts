import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, Page } from 'puppeteer-core';
import { PATIENCE_MS } from './browsers.ts';

/**
 * A blank page that closes when the test ends. The test fails on an uncaught exception, an
 * unhandled rejection, or an error in the console that `expected` does not match.
 *
 * Given a browser, the page has storage of its own. Give `page.browserContext()` for a second tab.
 */
export async function openPage(test: TestContext, within: Browser | BrowserContext, expected?: RegExp): Promise<Page> {
  const context = 'createBrowserContext' in within ? await within.createBrowserContext() : within;
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  test.after(async () => {
    if (context !== within) await context.close();
    else if (!page.isClosed()) await page.close();
    assert.deepEqual(
      errors.filter((error) => !expected?.test(error)),
      [],
      'the page reported errors',
    );
  });
  return page;
}

/** Repeats `check` until it neither throws nor returns `false`. On a timeout its last failure is thrown. */
export async function until(check: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS / 3;
  for (;;) {
    try {
      assert.notEqual(await check(), false, `timed out waiting for ${check}`);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(5);
  }
}
