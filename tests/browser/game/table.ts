// What a player does and sees, for the tests, the benchmark and the screenshots.
import assert from 'node:assert/strict';
import { after, type TestContext } from 'node:test';
import type { Browser, BrowserContext, Page } from 'puppeteer-core';
import { GAME_SITE, openPage, type Server, serve, until } from '../harness/index.ts';

const STRICT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** Every test plays from a sub-path, under a policy that forbids other hosts and markup made from strings. */
export function serveGame(): Promise<Server> {
  return serve(GAME_SITE, { subPath: '/games/party', headers: { 'Content-Security-Policy': STRICT_POLICY } });
}

interface Visit {
  query?: string;
  /** Animation is off unless asked for, as drawing it in software is most of a test's time. */
  motion?: boolean;
  /** For a second tab. */
  within?: BrowserContext;
  /** Runs before the page's own scripts. */
  prepare?: () => void;
}

/** Serves the game until the file's tests end, and gives a way to open it. */
export async function host(launching: Promise<Browser>) {
  const [browser, server] = await Promise.all([launching, serveGame()]);
  after(async () => {
    await browser.close();
    server.close();
  });
  return async (test: TestContext, { query = 'seed=1&pace=0', motion, within, prepare }: Visit = {}): Promise<Page> => {
    const page = await openPage(test, within ?? browser);
    await page.setViewport({ width: 1280, height: 860 });
    if (!motion) await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(`${server.url}?${query}`);
    await ready(page);
    return page;
  };
}

export async function ready(page: Page): Promise<void> {
  await page.waitForSelector('#loading[hidden]');
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await ready(page);
}

/** Waits for the companions to finish their turn. */
export function settled(page: Page): Promise<void> {
  return until(() => page.evaluate(() => document.querySelector('#table:not([hidden]) #thinking:empty') !== null));
}

export const command = (name: string, value?: string) => `[data-do=${name}]${value ? `[data-value=${value}]` : ''}`;

export async function choose(page: Page, companion: string): Promise<void> {
  await page.click(command('choose', companion));
  await settled(page);
}

export async function act(page: Page, name: string): Promise<void> {
  await page.click(command('act', name));
  await settled(page);
}

export async function say(page: Page, words: string): Promise<void> {
  await page.focus('#words');
  await page.keyboard.sendCharacter(words);
  await page.keyboard.press('Enter');
  await settled(page);
}

export function texts(page: Page, selector: string): Promise<string[]> {
  return page.evaluate((all) => [...document.querySelectorAll(all)].map((it) => it.textContent), selector);
}

export const text = async (page: Page, selector: string) => (await texts(page, selector)).join('\n');

export function isShown(page: Page, selector: string): Promise<boolean> {
  return page.evaluate((all) => [...document.querySelectorAll(all)].some((it) => it.checkVisibility()), selector);
}

export function actions(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('#actions button')].map((it) => it.dataset.value ?? ''),
  );
}

/** The live tools that a sheet shows, in order of name. */
export async function sheet(page: Page, seat = 0): Promise<{ name: string; description: string }[]> {
  const tools = await page.evaluate(
    (rows) =>
      [...document.querySelectorAll(rows)].map((row) => ({
        name: row.querySelector('.name')?.textContent ?? '',
        description: row.querySelector('.description')?.textContent ?? '',
      })),
    `.sheet:nth-child(${seat + 1}) .tool:not(.struck)`,
  );
  return tools.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Plays the first adventure as a player in a hurry would. `take` is given an action, or nothing to wait. */
export async function playToEnding(page: Page, take = clickAction): Promise<void> {
  const wanted = ['examine_ledger', 'move_vault', 'examine_murals', 'move_hall', 'force_door'];
  for (let turn = 0; !(await isShown(page, '#ending')); turn++) {
    assert(turn < 80, `no ending in sight:\n${await text(page, '#log')}`);
    const open = await actions(page);
    const inVault = (await text(page, '#room-name')).includes('Vault');
    await take(
      page,
      wanted.find((name) => open.includes(name) && !(inVault && name === 'move_hall')),
    );
    await settled(page);
  }
}

const clickAction = (page: Page, name?: string) => page.click(name ? command('act', name) : '#pass');

/** The text of the file that a control hands to the player. */
export async function exported(page: Page, control: string): Promise<string> {
  return page.$eval(control, (button) => {
    const { click } = HTMLAnchorElement.prototype;
    const { createObjectURL } = URL;
    let file = new Blob();
    URL.createObjectURL = (blob) => {
      file = blob as Blob;
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
    (button as HTMLElement).click();
    HTMLAnchorElement.prototype.click = click;
    URL.createObjectURL = createObjectURL;
    return file.text();
  });
}

export const exportSave = (page: Page) => exported(page, command('export'));

export function importSave(page: Page, save: string | readonly number[]): Promise<void> {
  return page.$eval(
    'input#file',
    (input, contents) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([typeof contents === 'string' ? contents : new Uint8Array(contents)], 'save.txt'));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change'));
    },
    save,
  );
}

/** Ticks a box in the form that creates a companion. */
export const tick = (page: Page, value: string) => page.click(`#creator [value=${value}]`);
