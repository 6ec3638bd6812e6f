import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { Log } from '../hub/ports/services.ts';
import { Throttle } from '../hub/throttle.ts';
import { neighbourhoodOf, plainAddress } from '../net/addresses.ts';
import type { Gate, Lane, Pass } from '../net/gate.ts';
import type { Entrance } from '../net/listener.ts';
import { TelnetLine } from '../telnet/telnet-line.ts';
import { browserOf, COOKIE_PATHS, hasRightLength, updateCookie } from './browser.ts';
import { PageCalls, type PageHub } from './page-calls.ts';
import { PAGE_PROTOCOL, turnPageAway } from './page-line.ts';
import { type CacheSources, ResourceCache, type TaggedResource } from './resource-cache.ts';
import type { BulletinSource } from './routes.ts';
import { FRAMINGS, WebSocketStream } from './websocket-stream.ts';

const MAX_FRAME_BYTES = 32 * 1024;
const REQUESTS_A_MINUTE = 300;
const MAX_REQUESTS_A_CONNECTION = 100;
/** To send a request and take its answer, however slowly the bytes drip. */
const TIME_FOR_A_REQUEST = 30 * SECOND;

type WebHub = PageHub & CacheSources & { log: Log; lobby: { unsynced: Promise<void> | null } };

export interface WebSettings {
  /** Where a proxy that keeps its prefix puts the site, such as "/doors"; else empty. */
  path: string;
  origins: string[];
}

interface Visitor {
  pass: Pass;
  alarm: Alarm;
  requests: number;
}

function rawResponse(status: number, words: string): Buffer {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
  return Buffer.from(`${head}\r\nContent-Length: ${words.length + 1}\r\n\r\n${words}\n`);
}

/** The page, the score pages and API, and WebSocket calls. */
export class WebEntrance implements Entrance {
  readonly lane: Lane = 'web';
  private readonly hub: WebHub;
  private readonly gate: Gate;
  private readonly settings: () => WebSettings;
  private readonly resources: ResourceCache;
  private readonly http: Server;
  private readonly webSockets: WebSocketServer;
  private readonly pageCalls: PageCalls;
  private readonly requests: Throttle;
  private readonly visitors = new WeakMap<Socket, Visitor>();

  constructor(hub: WebHub, gate: Gate, settings: () => WebSettings, bulletinNamed: BulletinSource) {
    this.hub = hub;
    this.gate = gate;
    this.settings = settings;
    this.resources = new ResourceCache(hub, bulletinNamed);
    this.pageCalls = new PageCalls(hub);
    this.requests = new Throttle(hub.clock, REQUESTS_A_MINUTE, MINUTE);
    this.http = createServer((request, response) => this.respond(request, response));
    this.http.on('upgrade', (request, _, head) => this.upgrade(request, head));
    this.webSockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: MAX_FRAME_BYTES,
      handleProtocols: (offered) => [PAGE_PROTOCOL, ...FRAMINGS].find((protocol) => offered.has(protocol)) ?? false,
    });
  }

  refusal(words: string): Buffer {
    return rawResponse(429, words);
  }

  accept(socket: Socket, pass: Pass): void {
    const alarm = new Alarm(this.hub.clock);
    alarm.set(TIME_FOR_A_REQUEST, () => socket.destroy());
    socket.on('close', () => alarm.clear());
    this.visitors.set(socket, { pass, alarm, requests: 0 });
    this.http.emit('connection', socket);
    socket.resume();
  }

  /** Each listed proxy adds the address that it heard from, so the caller is the last that is not one of them. */
  private addressOf({ headers }: IncomingMessage, { pass }: Visitor): string {
    const hops = String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .map((hop) => plainAddress(hop.trim()));
    let { address } = pass;
    while (this.gate.isProxy(address) && isIP(hops.at(-1) ?? '')) address = hops.pop() ?? address;
    return address;
  }

  private respond(request: IncomingMessage, response: ServerResponse): void {
    const { socket, method, url = '/' } = request;
    const visitor = this.visitors.get(socket);
    if (!visitor || ++visitor.requests > MAX_REQUESTS_A_CONNECTION) {
      socket.destroy();
      return;
    }
    visitor.alarm.set(TIME_FOR_A_REQUEST, () => socket.destroy());
    if (visitor.requests === MAX_REQUESTS_A_CONNECTION) response.setHeader('Connection', 'close');
    const refuse = (status: number, headers = {}): void =>
      void response.writeHead(status, { 'Content-Type': 'text/plain', ...headers }).end(`${STATUS_CODES[status]}\n`);
    const address = this.addressOf(request, visitor);
    const prefix = this.settings().path;
    const [path = ''] = url.split('?');
    const underTop = path.startsWith(`${prefix}/`) ? path.slice(prefix.length) : path;
    const fail = (error: unknown): void => {
      this.hub.log.error('A web page could not be made', error);
      refuse(500);
    };
    try {
      if (this.gate.isShutOut(address)) refuse(403);
      else if (this.isTooBusy(address)) refuse(429, { 'Retry-After': '60' });
      else if (method === 'POST' && COOKIE_PATHS.includes(underTop)) {
        if (!request.headers.origin || !this.allowsOrigin(request, visitor)) refuse(403);
        else if (!hasRightLength(request)) refuse(400, { Connection: 'close' });
        else updateCookie(this.hub, underTop, request, response).catch((error) => request.complete && fail(error));
      } else if (method !== 'GET' && method !== 'HEAD') refuse(405, { Allow: 'GET, HEAD' });
      else if (prefix && path === prefix) refuse(301, { Location: `${prefix}/` });
      else {
        const found = this.resources.fetch(underTop);
        if (!found) refuse(404);
        else void Promise.resolve(this.hub.lobby.unsynced).then(() => this.send(request, response, found));
      }
    } catch (error) {
      fail(error);
    }
  }

  private isTooBusy(address: string): boolean {
    const key = neighbourhoodOf(address);
    if (this.gate.isUnlimited(address)) return false;
    if (this.requests.wait(key) > 0) return true;
    this.requests.count(key);
    return false;
  }

  private send(request: IncomingMessage, response: ServerResponse, { type, body, tag }: TaggedResource): void {
    const isUnchanged = request.headers['if-none-match'] === tag;
    response.writeHead(isUnchanged ? 304 : 200, {
      'Content-Type': type,
      'Content-Length': body.length,
      ETag: tag,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
      // A board's website may fetch or frame any of this. None of it depends on a cookie, so it gains nothing private.
      'Access-Control-Allow-Origin': '*',
      // xterm.js writes its own style sheets.
      'Content-Security-Policy': "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'self'",
    });
    response.end(isUnchanged ? undefined : body);
  }

  /** Without this, any website could make its visitors' browsers call a server that only they can reach. */
  private allowsOrigin({ headers }: IncomingMessage, { pass }: Visitor): boolean {
    const { origin } = headers;
    const { origins } = this.settings();
    if (origin === undefined || origins.includes('*') || origins.includes(origin.toLowerCase())) return true;
    const hosts = [headers.host, this.gate.isProxy(pass.address) && headers['x-forwarded-host']];
    return URL.canParse(origin) && hosts.includes(new URL(origin).host);
  }

  private upgrade(request: IncomingMessage, head: Buffer): void {
    const { hub, gate } = this;
    const { socket } = request;
    const visitor = this.visitors.get(socket);
    if (!visitor) return;
    const address = this.addressOf(request, visitor);
    const refuse = (status: number, why: string): void => {
      if (request.headers['sec-websocket-protocol'] !== PAGE_PROTOCOL) socket.end(rawResponse(status, why));
      else
        this.webSockets.handleUpgrade(request, socket, head, (opened) =>
          turnPageAway(new WebSocketStream(opened, hub.clock), why),
        );
    };
    if (!this.allowsOrigin(request, visitor)) {
      gate.note(
        address,
        `was turned away: its page is at ${request.headers.origin?.slice(0, 100)}, which web.origins does not list`,
      );
      refuse(403, "This page's address is not listed in web.origins.");
      return;
    }
    const pass = gate.enter(address, 'call', () => socket.destroy());
    if (typeof pass === 'string') {
      refuse(pass ? 429 : 403, pass);
      return;
    }
    visitor.pass.leave();
    socket.on('close', pass.leave);
    this.webSockets.handleUpgrade(request, socket, head, (webSocket) => {
      visitor.alarm.clear();
      const stream = new WebSocketStream(webSocket, hub.clock);
      if (webSocket.protocol === PAGE_PROTOCOL) this.pageCalls.accept(stream, pass, browserOf(request.headers));
      else new TelnetLine(hub, stream, pass, { wayIn: 'web', usualKind: 'cp437' });
    });
  }
}
