import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf, messageOf, UserError } from './errors';
import { MB } from './limits';

const LOOPBACK = '127.0.0.1';
const LARGEST_BODY = MB;
const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** By "GET name" or "POST name". Text goes out as HTML, and anything else as JSON. */
export type Routes = Readonly<
  Record<string, (query: URLSearchParams, body: unknown) => string | object>
>;

export interface LocalServer {
  /** It holds the secret. */
  readonly url: string;
  close(): Promise<void>;
}

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Answers only on this machine, only with its secret, and never to another site's page. */
export async function serveLocally(routes: Routes, port: number): Promise<LocalServer> {
  const secret = randomBytes(24).toString('base64url');
  const server = createServer((request, response) => {
    const send = (status: number, content: string | object): void => {
      const type = typeof content === 'string' ? 'text/html' : 'application/json';
      response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` });
      response.end(typeof content === 'string' ? content : JSON.stringify(content));
    };
    answer(request, routes, secret).then(
      (content) => send(200, content),
      (error: unknown) => send(statusOf(error), { error: messageOf(error) }),
    );
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    if (!['EADDRINUSE', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    throw new UserError(
      `Port ${port} is in use, or not allowed. Name another, or leave out --port.`,
    );
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${secret}/`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  return error instanceof UserError ? 400 : 500;
}

async function answer(
  request: IncomingMessage,
  routes: Routes,
  secret: string,
): Promise<string | object> {
  refuseOtherSites(request);
  const [, given = '', name = '', query = ''] =
    /^\/([^/?]*)\/([^?]*)\??(.*)$/.exec(request.url ?? '') ?? [];
  const [ours, theirs] = [Buffer.from(secret), Buffer.from(given)];
  if (ours.length !== theirs.length || !timingSafeEqual(ours, theirs))
    throw new Refusal(
      403,
      'Open the whole link that the terminal shows. Each start makes a new one.',
    );
  const route = `${request.method} ${name}`;
  if (!Object.hasOwn(routes, route)) throw new Refusal(404, 'There is no such page.');
  return routes[route](
    new URLSearchParams(query),
    request.method === 'POST' ? await bodyOf(request) : undefined,
  );
}

/** Another host name that leads here is a site that wants to pass for this one. */
function refuseOtherSites({ headers, socket }: IncomingMessage): void {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  const hosts = [LOOPBACK, 'localhost'].map((name) => `${name}:${socket.localPort}`);
  if (
    !hosts.includes(host) ||
    origin !== `http://${host}` ||
    !['none', 'same-origin'].includes(String(site))
  )
    throw new Refusal(
      403,
      'This server answers only its own page. Paste its link into the address bar.',
    );
}

async function bodyOf(request: IncomingMessage): Promise<unknown> {
  // A form on another site cannot send this type.
  if (!request.headers['content-type']?.startsWith('application/json'))
    throw new Refusal(415, 'Send JSON.');
  const size = Number(request.headers['content-length']);
  if (!(size <= LARGEST_BODY)) throw new Refusal(413, 'Send at most 1 MB, and give its length.');
  const chunks: Buffer[] = await request.toArray();
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal(400, 'That is not JSON.');
  }
}
