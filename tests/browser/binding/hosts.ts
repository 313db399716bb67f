// Opens the fixture on each kind of host, with a caller that suits it.
import { readFileSync } from 'node:fs';
import { after, type TestContext } from 'node:test';
import type { Browser, Page } from 'puppeteer-core';
import * as harness from '../harness/index.ts';
import { becomeChrome, type ModelContext } from './older-chrome.ts';

/** The class that `fixture/src/lib.rs` exports. */
interface App {
  title(): void;
  lobby(): void;
  desk(): void;
  mode(name: 'Plain' | 'Armed' | 'Slow' | 'Other' | 'Bare'): void;
  note(text: string): void;
  accounts(names: string[]): void;
  clear(): void;
  free(): void;
  host(): string;
  listen(listener?: () => void): void;
  tools(): Promise<string>;
  call(name: string, input: string, signal?: AbortSignal): Promise<string>;
  runs(): string[];
  audit(): string[];
}

declare global {
  var app: App;
  var newApp: (isPrivate: boolean) => App;
  var release: () => void;
  /** Wherever this host keeps it. */
  var context: () => ModelContext;
  var seen: { peak: number; changes: string[] };
}

export interface Host {
  name: string;
  browser: keyof typeof launchers;
  /** Whether removing a tool fails its running calls. Such a host also gives calls no signal. */
  fragile?: boolean;
  prepare?(page: Page): Promise<unknown>;
}

const launchers = {
  webmcp: () => harness.launchChromium({ webmcp: true }),
  plain: () => harness.launchChromium({ webmcp: false }),
  firefox: harness.launchFirefox,
};
const browsers: Partial<Record<Host['browser'], Browser>> = {};
const server = await harness.serve(harness.FIXTURE_SITE, { subPath: '/some/where' });
after(async () => {
  server.close();
  for (const browser of Object.values(browsers)) await browser.close();
});

export const POLYFILL_SOURCE = readFileSync(
  new URL('index.iife.js', import.meta.resolve('@mcp-b/webmcp-polyfill')),
  'utf8',
);

export const chrome = (version: number): Host => ({
  name: `Chrome ${version}`,
  browser: 'webmcp',
  fragile: version < 153,
  prepare: (page) => page.evaluate(becomeChrome, version),
});
export const NATIVE: Host = { name: 'Chromium', browser: 'webmcp' };
export const STAND_IN: Host = { name: 'the stand-in', browser: 'plain' };
export const FIREFOX: Host = { name: 'the stand-in in Firefox', browser: 'firefox' };
export const POLYFILL: Host = {
  name: 'the polyfill',
  browser: 'plain',
  fragile: true,
  prepare: async (page) => {
    await page.evaluate(POLYFILL_SOURCE);
    await page.evaluate(watchRegistrations);
  },
};
export const CONTEXTS = [NATIVE, ...[149, 150, 151, 152, 153, 154].map(chrome), POLYFILL];

export interface Caller {
  tools(): Promise<harness.AgentTool[]>;
  call(name: string, input?: object): Promise<string>;
  /** Every change to the host's list, and its greatest length. A stand-in has no host. */
  seen(): Promise<typeof seen>;
}

/** The fixture, with `app` made and nothing bound. */
export async function open(test: TestContext, host: Host, url = server.url) {
  browsers[host.browser] ??= await launchers[host.browser]();
  const page = await harness.openPage(test, (browsers[host.browser] as Browser).defaultBrowserContext());
  const warnings: string[] = [];
  page.on('console', (message) => message.text().startsWith('toolgate:') && warnings.push(message.text()));
  await page.goto(url);
  await host.prepare?.(page);
  await page.evaluate(async (script) => {
    const fixture = await import(script);
    await fixture.default();
    const { promise, resolve } = Promise.withResolvers<void>();
    globalThis.release = resolve;
    globalThis.context = () => document.modelContext ?? Reflect.get(navigator, 'modelContext');
    globalThis.newApp = (isPrivate) => new fixture.App(isPrivate, promise);
    globalThis.app = newApp(false);
  }, `${url}webmcp_fixture.js`);
  const agent = await callerFor(host, page);
  const names = async () => (await agent.tools()).map(({ name }) => name).join(' ');
  return { page, agent, warnings, names, runs: () => page.evaluate(() => app.runs()) };
}

/** The fixture, with the desk bound. */
export async function openDesk(test: TestContext, host: Host) {
  const opened = await open(test, host);
  await opened.page.evaluate(() => app.desk());
  return opened;
}

/** The list as the application reads it. */
export async function listedByApp(page: Page): Promise<harness.AgentTool[]> {
  return JSON.parse(await page.evaluate(() => app.tools()));
}

async function callerFor(host: Host, page: Page): Promise<Caller> {
  if (host.browser === 'webmcp') {
    const agent = await harness.OutsideAgent.attach(page);
    return {
      tools: () => agent.tools(),
      call: (name, input) => agent.call(name, input),
      seen: () => agent.tools().then(() => agent),
    };
  }
  if (host !== POLYFILL) {
    return {
      tools: () => listedByApp(page),
      call: (name, input = {}) => page.evaluate((name, text) => app.call(name, text), name, JSON.stringify(input)),
      seen: () => Promise.reject(new Error('a stand-in has no host to watch')),
    };
  }
  // The DevTools protocol does not see the polyfill.
  const list = async () => JSON.stringify((await context().getTools()).map((tool) => ({ ...tool, window: null })));
  const call = (name: string, text: string) => context().executeTool({ name, description: '', window, origin }, text);
  return {
    tools: async () => JSON.parse(await page.evaluate(list)),
    call: (name, input = {}) => page.evaluate(call, name, JSON.stringify(input)),
    seen: () => page.evaluate(() => seen),
  };
}

function watchRegistrations(): void {
  const register = document.modelContext.registerTool.bind(document.modelContext);
  let size = 0;
  globalThis.seen = { peak: 0, changes: [] };
  document.modelContext.registerTool = (tool, options) => {
    size += 1;
    seen.peak = Math.max(seen.peak, size);
    seen.changes.push(`+${tool.name}`);
    options?.signal?.addEventListener('abort', () => {
      size -= 1;
      seen.changes.push(`-${tool.name}`);
    });
    return register(tool, options);
  };
}
