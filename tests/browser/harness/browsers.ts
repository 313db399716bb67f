import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';

/** Generous, so that a busy machine is slow and not red. */
export const PATIENCE_MS = 60_000;

function find(variable: string, names: string[]): string {
  const chosen = process.env[variable];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = (chosen ? [chosen] : names).flatMap((name) => folders.map((folder) => resolve(folder, name)));
  const path = paths.find(existsSync);
  if (path) return path;
  throw new Error(`${chosen || names[0]} was not found: install it, or set ${variable} to the browser's path`);
}

export const chromiumPath = () => find('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']);
export const firefoxPath = () => find('FIREFOX', ['firefox-esr', 'firefox']);

/** With `webmcp`, pages have the real `document.modelContext`. */
export function launchChromium({ webmcp }: { webmcp: boolean }): Promise<Browser> {
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  args.push(webmcp ? '--enable-features=WebMCP' : '--disable-features=WebMCP');
  // Chromium will not start as root with its sandbox on.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  return puppeteer.launch({ executablePath: chromiumPath(), args, timeout: PATIENCE_MS });
}

/** Stock Firefox, over WebDriver BiDi. */
export function launchFirefox(): Promise<Browser> {
  return puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath(), timeout: PATIENCE_MS });
}
