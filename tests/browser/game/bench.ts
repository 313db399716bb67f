// Measures the page's size and speed. Build with `cargo xtask site`, then run this file with Node.
import type { Page } from 'puppeteer-core';
import { launchChromium } from '../harness/index.ts';
import { firstLoad } from './first-load.ts';
import { choose, command, ready, serveGame, settled } from './table.ts';

const [browser, server] = await Promise.all([launchChromium({ webmcp: true }), serveGame()]);
const freshPage = async () => (await browser.createBrowserContext({ downloadBehavior: { policy: 'deny' } })).newPage();

interface Game {
  at: number;
  page: Page;
}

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

/** Takes turns that are not measured. Half go through the first door, and half are talk. */
async function playOn(turns: number): Promise<void> {
  const find = (selector: string) => document.querySelector<HTMLInputElement>(selector);
  const lines = ['Are you all right?', 'Who are you?', 'How old is this place, would you say?'];
  for (let turn = 0; turn < turns; turn++) {
    const words = find('#words');
    if (words && turn % 2) {
      words.value = lines[turn % lines.length] ?? '';
      words.form?.requestSubmit();
    } else {
      (find('[data-value=move_landing], [data-value=move_hall]') ?? find('#pass'))?.click();
    }
    while (!find('#thinking:empty')) await new Promise((resolve) => setTimeout(resolve));
  }
}

const STAGES = ['click to registrations made', 'click to the list read back', 'a whole turn'];

/**
 * Goes through the first door, and gives the time to each of `STAGES`. The first ends when the click's handler has
 * returned, with every registration and removal made; the second when the browser's list comes back, which may queue
 * behind a frame; and the third when the companion has answered and the page is laid out.
 */
async function changeRoom(): Promise<number[]> {
  const context = (document as unknown as { modelContext: { getTools(): Promise<{ name: string }[]> } }).modelContext;
  const door = document.querySelector<HTMLElement>('[data-value=move_landing], [data-value=move_hall]');
  if (!door) throw new Error('the first door is shut');
  const began = performance.now();
  door.click();
  const issued = performance.now();
  const listed = await context.getTools();
  const readBack = performance.now();
  if (listed.some(({ name }) => name === door.dataset.value)) throw new Error("the list is still the last room's");
  while (!document.querySelector('#thinking:empty')) await new Promise((resolve) => setTimeout(resolve));
  document.body.getBoundingClientRect();
  return [issued, readBack, performance.now()].map((time) => time - began);
}

/** A player lets the ink dry between moves. */
async function inkDries(page: Page): Promise<void> {
  await page.waitForSelector('.struck', { hidden: true });
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
}

/** A game that has reached turn `at`. The turns on the way are not drawn. */
async function gameAt(at: number): Promise<Game> {
  const page = await freshPage();
  await page.setViewport({ width: 1280, height: 860 });
  await page.goto(`${server.url}?seed=1&pace=0`);
  await ready(page);
  await choose(page, 'brakka');
  const display = (value: string) => page.evaluate((it) => document.body.style.setProperty('display', it), value);
  await display('none');
  for (let turn = 0; turn < at; turn += 20) await page.evaluate(playOn, 20);
  await display('');
  await page.evaluate(changeRoom);
  await inkDries(page);
  return { at, page };
}

/** Measures the games in turn, so that noise falls on them all. */
async function compare(games: Game[], names: string[], measure: (page: Page) => Promise<number[]>): Promise<void> {
  const runs = games.map((game) => ({ ...game, rounds: [] as number[][] }));
  for (let round = 0; round < 20; round++) {
    for (const { page, rounds } of runs) rounds.push(await measure(page));
  }
  for (const { at, rounds } of runs) {
    for (const [index, name] of names.entries()) {
      report(
        `At turn ${at}, ${name}`,
        rounds.map((times) => times[index] ?? Number.NaN),
      );
    }
  }
}

/** One room costs more to draw than the other, so a sample is the mean of both. */
async function thereAndBack(page: Page): Promise<number[]> {
  const there = await page.evaluate(changeRoom);
  await inkDries(page);
  const back = await page.evaluate(changeRoom);
  await inkDries(page);
  return there.map((time, stage) => (time + (back[stage] ?? Number.NaN)) / 2);
}

const SAVE_JOBS = ['opening the stored game', 'exporting the save', 'exporting the transcript'];

/** Each is from a click until the page is laid out, or the browser has been handed the file. */
async function openAndExport(page: Page): Promise<number[]> {
  const press = (name: string) =>
    page.$eval(command(name), (button) => {
      const began = performance.now();
      (button as HTMLElement).click();
      document.body.getBoundingClientRect();
      return performance.now() - began;
    });
  await press('leave');
  const opening = await press('resume');
  await settled(page);
  return [opening, await press('export'), await press('transcript')];
}

try {
  await size();
  await start();
  const [short, usual, long] = [await gameAt(20), await gameAt(200), await gameAt(2000)];
  await compare([short, long], STAGES, thereAndBack);
  await compare([usual, long], SAVE_JOBS, openAndExport);
} finally {
  await browser.close();
  server.close();
}
