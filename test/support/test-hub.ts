import { onTestFinished } from 'vitest';
import wordMath from '../../doors/wordmath/index.ts';
import { ArtCache } from '../../src/config/art-cache.ts';
import { parseConfig } from '../../src/config/parse.ts';
import { ScoreFiles } from '../../src/config/score-files.ts';
import { findHome } from '../../src/home/home.ts';
import { Hub } from '../../src/hub/hub.ts';
import { openQuestions } from '../../src/server/questions.ts';
import { Database } from '../../src/store/database.ts';
import { storeIn } from '../../src/store/store.ts';
import { SCREENS } from '../../src/ui/index.ts';
import { FakeClock } from './fake-clock.ts';
import { FakeDoorHost } from './fake-door-host.ts';
import { scratchFolder } from './scratch.ts';
import { Terminal } from './terminal.ts';

/** A hub in this process, on a clock that the test moves. */
export function testHub({
  config = '',
  doors = [wordMath] as Hub['doors'],
  database = Database.open(':memory:'),
  clock = new FakeClock(),
  doorHost = new FakeDoorHost(),
} = {}) {
  const logged: string[] = [];
  const printed: string[] = [];
  const log = {
    info: (message) => void logged.push(message),
    error: (message, cause?) => void logged.push(`ERROR ${message}: ${cause?.message}`),
  };
  const home = findHome(scratchFolder());
  const art = new ArtCache(home, log);
  const settings = parseConfig(Buffer.from(config), doors);
  if (!config.includes('time_zone')) settings.board.time_zone = 'UTC';
  let seeds = 0;
  const hub = new Hub(
    {
      scoreFiles: new ScoreFiles(home, () => settings.hosted, log.error),
      questions: openQuestions(home, database, () => settings, log),
      ...{ doors, doorHost, clock, log, store: storeIn(database), settings: () => settings },
      ...{ art: (name) => art.get(name), newSeed: () => `seed ${seeds++}`, print: (text) => void printed.push(text) },
    },
    SCREENS,
  );
  onTestFinished(() => hub.close('stopped'));

  function connect(terminal: Terminal, caller) {
    const line = {
      congested: false,
      end: null as string | null,
      checkpoint: undefined,
      listener: undefined,
      listen: (listener) => {
        line.listener = listener;
        terminal.send = (bytes) => listener.received(bytes);
        terminal.hangUp = () => listener.hungUp();
      },
      write: (bytes) => terminal.receive(bytes),
      keep: (checkpoint) => void Object.assign(line, { checkpoint }),
      close: (end) => {
        line.end = end;
        terminal.closed = true;
      },
    };
    const call = hub.answer(line, { terminal: { kind: terminal.kind, probe: 'never' }, ...caller });
    /** Only time tells the Esc key from the start of a sequence. */
    const escapeKey = () => {
      terminal.press('Esc');
      return clock.advance(100);
    };
    return Object.assign(terminal, { line, call, escapeKey });
  }

  /** From a BBS, straight into WordMath unless `door` says otherwise. */
  const fromBbs = (name = 'Sample Caller', caller = {}, terminal = new Terminal()) =>
    connect(terminal, {
      ...{ wayIn: 'door', origin: 'DOOR32.SYS', door: 'wordmath', secondsLeft: 3600 },
      identity: { board: 'bbs', user: name.toLowerCase(), name },
      ...caller,
    });

  return {
    ...{ hub, doorHost, clock, database, home, settings, logged, printed },
    /** From a BBS on a screen of 40 columns, as `fromBbs`. */
    narrow(name = 'Sample Caller', caller = {}, rows = 24) {
      const size = { columns: 40, rows };
      const terminal = { kind: 'utf8', probe: 'never', size };
      return fromBbs(name, { terminal, ...caller }, new Terminal('utf8', size));
    },
    direct: (terminal = new Terminal(), caller = {}) =>
      connect(terminal, { wayIn: 'telnet', origin: '192.0.2.1', ...caller }),
    fromBbs,
  };
}
