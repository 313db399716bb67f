// `party-of-two serve` with a model, and a fake model for it to talk to.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import type { TestContext } from 'node:test';
import type { Browser, Page } from 'puppeteer-core';
import { ready } from '../game/table.ts';
import { GAME_SITE, openPage, ROOT } from '../harness/index.ts';

const BINARY = join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target'), 'debug/party-of-two');

/** Serves the game with these options until the test ends, and opens it. */
export async function openGame(test: TestContext, browser: Browser, options: string[], key?: string): Promise<Page> {
  const env = key ? { ...process.env, PARTY_OF_TWO_API_KEY: key } : process.env;
  const command = ['serve', '--site', GAME_SITE, '--port', '0', ...options];
  const server = spawn(BINARY, command, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  test.after(() => server.kill());
  for await (const line of createInterface(server.stdout)) {
    const page = await openPage(test, browser, /status of 50[24]/);
    await page.setViewport({ width: 1280, height: 860 });
    await page.goto(`${line.split(' ').at(-1)}?seed=1&pace=0`);
    await ready(page);
    return page;
  }
  throw new Error('the server did not start');
}

export interface ChatRequest {
  messages: { role: string; content: string }[];
  tools: { function: { name: string; parameters: { properties?: { text?: { enum?: string[] } } } } }[];
}

export type Reply = (response: ServerResponse, request: ChatRequest) => void;

export const answer =
  (message: object, finish_reason = 'stop'): Reply =>
  (response) =>
    response.end(JSON.stringify({ choices: [{ message, finish_reason }] }));

export const call = (name: string, input: object = {}): Reply =>
  answer({ tool_calls: [{ id: 'a', type: 'function', function: { name, arguments: JSON.stringify(input) } }] });

export const fail =
  (status: number, message: string): Reply =>
  (response) =>
    response.writeHead(status).end(JSON.stringify({ error: { message } }));

/** Gives each of `replies` in turn, and waits for a moment when there are none. */
export async function fakeModel(test: TestContext) {
  const replies: Reply[] = [];
  const requests: ChatRequest[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ChatRequest;
    requests.push(body);
    (replies.shift() ?? call('wait_for_moment'))(response, body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  return { replies, requests, endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}
