// Measures the page's size and speed. Build with `cargo xtask site`, then run this file with Node.
import { launchChromium } from '../harness/index.ts';
import { firstLoad } from './first-load.ts';
import { command, ready, serveGame, settled } from './table.ts';

const [browser, server] = await Promise.all([launchChromium({ webmcp: true }), serveGame()]);
const freshPage = async () => (await browser.createBrowserContext()).newPage();

function report(what: string, samples: number[]): void {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1);
  console.log(`${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, of ${samples.length}`);
}

async function size(): Promise<void> {
  const page = await freshPage();
  const { paths, brotli, gzip } = await firstLoad(page, server.url);
  await page.close();
  console.log(`First load, fonts aside: ${paths.length} files, ${brotli} bytes with brotli, ${gzip} with gzip`);
}

/** From the start of navigation to the frame after the title is drawn, with nothing cached. */
async function start(): Promise<void> {
  const samples = [];
  for (let visit = 0; visit < 10; visit++) {
    const page = await freshPage();
    await page.evaluateOnNewDocument(() => {
      const { promise, resolve } = Promise.withResolvers();
      Object.assign(window, { playable: promise });
      const look = () => {
        if (document.querySelector('.choose')) setTimeout(() => resolve(performance.now()));
        else requestAnimationFrame(look);
      };
      look();
    });
    await page.goto(server.url);
    samples.push(await page.evaluate(() => (window as unknown as { playable: Promise<number> }).playable));
    await page.browserContext().close();
  }
  report('Playable', samples);
}

/**
 * Walks to and fro through the first door, a real turn at a time. From the click, `issued` runs until
 * its handler has returned, with every registration and removal made; `registry` until the browser's
 * list comes back, which may queue behind a frame; and `turn` until the companion has answered and
 * the page is laid out.
 */
async function walk(turns: number): Promise<{ issued: number[]; registry: number[]; turn: number[] }> {
  const context = (document as unknown as { modelContext: { getTools(): Promise<{ name: string }[]> } }).modelContext;
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const samples = { issued: [] as number[], registry: [] as number[], turn: [] as number[] };
  while (samples.turn.length < turns) {
    const door = find('[data-value=move_landing], [data-value=move_hall]');
    const began = performance.now();
    (door ?? find('#pass'))?.click();
    samples.issued.push(performance.now() - began);
    const listed = await context.getTools();
    if (door && !listed.some(({ name }) => name === door.dataset.value))
      samples.registry.push(performance.now() - began);
    while (!find('#thinking:empty')) await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    samples.turn.push(performance.now() - began);
  }
  return samples;
}

/** A game that has reached turn `at`. The turns on the way are not measured, so they are not drawn. */
async function gameAt(at: number) {
  const page = await freshPage();
  await page.setViewport({ width: 1280, height: 860 });
  await page.goto(`${server.url}?seed=1&pace=0`);
  await ready(page);
  await page.click(command('choose', 'brakka'));
  await settled(page);
  const display = (value: string) => page.evaluate((it) => document.body.style.setProperty('display', it), value);
  await display('none');
  for (let turn = 0; turn < at; turn += 20) await page.evaluate(walk, 20);
  await display('');
  return { at, page, issued: [] as number[], registry: [] as number[], turn: [] as number[] };
}

/** The two games take turns, so that noise falls on both. */
async function turns(): Promise<void> {
  const games = [await gameAt(2000), await gameAt(20)];
  for (let round = 0; round < 20; round++) {
    for (const game of games) {
      const { issued, registry, turn } = await game.page.evaluate(walk, 1);
      game.issued.push(...issued);
      game.registry.push(...registry);
      game.turn.push(...turn);
      // A player lets the ink dry between moves.
      await game.page.waitForFunction(() => !document.querySelector('.struck'));
    }
  }
  for (const { at, issued, registry, turn } of games) {
    report(`At turn ${at}, click to registrations made`, issued);
    report(`At turn ${at}, click to the list read back`, registry);
    report(`At turn ${at}, a whole turn`, turn);
  }
}

try {
  await size();
  await start();
  await turns();
} finally {
  await browser.close();
  server.close();
}
