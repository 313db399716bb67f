import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export const ROOT = join(import.meta.dirname, '../../..');
export const GAME_SITE = join(ROOT, 'target/site');
export const FIXTURE_SITE = join(ROOT, 'target/fixture');

export interface Server {
  /** The site's address, which ends in a slash. */
  url: string;
  close(): void;
}

interface Options {
  /** Where the site is mounted, such as `/games/party`. Every other path is a 404. */
  subPath?: string;
  headers?: Record<string, string>;
}

/** A plain static server on a free loopback port. */
export async function serve(folder: string, { subPath = '', headers = {} }: Options = {}): Promise<Server> {
  if (!existsSync(folder)) throw new Error(`${folder} is not built: run \`cargo xtask test browser\``);
  const mount = `/${subPath}/`.replace(/\/+/g, '/');
  // With `etag` it sends `no-cache`, as `party-of-two serve` does, and not `no-store`.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(headers)));
    if (request.url?.startsWith(mount)) {
      request.url = request.url.slice(mount.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${mount}`,
    close: () => server.close().closeAllConnections(),
  };
}
