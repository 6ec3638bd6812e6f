import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Canvas, isNarrow, seededRng } from '../../src/sdk/index.ts';
import { BUILT_IN_DOORS as doors } from '../../src/server/doors.ts';
import { ConsoleSession } from '../../src/sysop/console-session.ts';
import { putFile } from '../support/scratch.ts';
import { KINDS } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { randomKey } from './keys.ts';

const KEY_COUNT = Number(process.env.KEYS ?? 2000);
const SEED = process.env.SEED ?? 'keys';
const MOST_KEYS_TO_REACH_ALL = 15_000;
const CALLERS = 5;
const CONSOLE_MODES = ['chat', 'chatOver', 'confirmStop', 'help', 'keys', 'message'];
const CONFIG =
  '[tables]\nturn_seconds = 40\ngrace_seconds = 20\n' +
  // Enough of them for the directory, each of one node, so that there is a queue.
  ['cave', ...'abcdef'].map((code) => `[hosted.${code}]\nfolder = "."\ncommand = ["cave"]\n`).join('');

/** Read from the source, so that a new kind of scene has to be reached too. */
function kindsOfScene() {
  const ui = join(import.meta.dirname, '../../src/ui');
  return readdirSync(ui, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [...readFileSync(join(ui, path), 'utf8').matchAll(/class (\w+) implements Scene\b/g)])
    .map(([, name]) => name);
}

/** The keys that take a new call to a screen which chance alone would seldom find. */
const HEAD_STARTS = [
  ...doors.flatMap(({ id, modes }) =>
    modes.map(({ daily }, index) => ({ door: id, keys: `${index + 1}${daily ? 'y' : '\r'}` })),
  ),
  ...['mastermind', 'darts', 'trivia'].flatMap((door) => ['lo\r\r', 'l1', 'l2'].map((keys) => ({ door, keys }))),
  { door: 'mastermind', keys: '3y.yc' },
  { door: 'cave', keys: '' },
  { door: 'cave', keys: '' },
  ...['cn1a\rp', 'cn3a\r', 'c1p', 'c2p'].map((keys) => ({ door: 'darts', keys })),
  { door: 'mastermind', keys: 'cn1a\rp\tc1gy' },
  { door: undefined, keys: 'g' },
  { door: undefined, keys: 'd' },
  { door: undefined, keys: '9' },
  { door: undefined, keys: '' },
];

/** What a house screen draws beyond a narrow area, which a caller's screen would cut off. */
function overflowOf({ scene, area }) {
  const canvas = new Canvas(80, 48);
  scene.draw(canvas, area);
  const blank = new Canvas(1, 1).cellAt(0, 0);
  const isOutside = ({ x, y }) => x >= area.width || y >= area.height;
  const strays = [
    canvas.cells.some((cell, at) => cell !== blank && isOutside({ x: at % 80, y: Math.floor(at / 80) })),
    canvas.buttons.some(({ x, y, width, height }) => isOutside({ x: x + width - 1, y: y + height - 1 })),
    canvas.cursor !== null && isOutside(canvas.cursor),
  ];
  return strays.includes(true) ? canvas.lines().join('\n').trimEnd() : null;
}

/** Mostly narrow, and often as small as can be. */
const randomSize = (rng) =>
  rng.pick([
    { columns: 40, rows: 24 },
    { columns: 40, rows: 24 },
    { columns: rng.int(40, 79), rows: rng.int(24, 45) },
    { columns: rng.int(1, 140), rows: rng.int(1, 60) },
  ]);

function consoleOn(hub, rng) {
  const hubProcess = { stop: () => {}, openPrinter: () => 'printer.txt' };
  const channel = {
    listener: undefined,
    send() {},
    sendBytes() {},
    listen: (listener) => Object.assign(channel, { listener }),
  };
  const attach = { size: { columns: 80, rows: 24 }, charset: rng.pick(['utf8', 'cp437']) };
  const { controller } = new ConsoleSession(hub, hubProcess, channel, attach);
  const { listener } = channel;
  return {
    controller,
    close: () => listener.closed(),
    press() {
      listener.bytes(
        rng.int(1, 4) === 1 ? Buffer.from(rng.pick(['\t', '\tc', '\x1b[21~', '\x1b[21~', ...'hmz'])) : randomKey(rng),
      );
      if (rng.int(1, 30) === 1)
        listener.message({ type: 'resized', size: { columns: rng.int(0, 300), rows: rng.int(0, 120) } });
      listener.message({ type: 'shellEnded', fault: null });
    },
  };
}

test.for([...KINDS, 'narrow'])(
  `${KEY_COUNT} random keys from %s terminals and a console reach every screen, and log no fault`,
  { timeout: 120_000 + KEY_COUNT * 20 },
  async (terminals) => {
    const rng = seededRng(`${SEED} ${terminals}`);
    const areNarrow = terminals === 'narrow';
    const kind = areNarrow ? 'utf8' : terminals;
    const facts = areNarrow ? { terminal: { kind, probe: 'never', size: { columns: 40, rows: 24 } } } : {};
    const { hub, home, clock, logged, doorHost, direct, fromBbs } = testHub({ doors, config: CONFIG });
    for (const name of ['wordmath.ans', 'wordmath-narrow.ans'])
      putFile(join(home.art, name), 'Too tall to sit above a menu\r\n'.repeat(20));
    const sysop = consoleOn(hub, rng);
    const reached = new Set<string>();
    let calls = 0;
    // Nothing here looks at the screens, and an emulator would take most of the time.
    const blind = () => ({ kind, receive() {} });
    const newCaller = (slot: number) => {
      if (rng.int(1, 8) === 1) return direct(blind(), facts);
      const { door, keys } = HEAD_STARTS[calls++ % HEAD_STARTS.length];
      const caller = fromBbs(
        `Caller ${slot} ${rng.int(1, 9)}${areNarrow ? ' of a long name' : ''}`,
        { door, ...facts },
        blind(),
      );
      caller.send(Buffer.from(door === 'wordmath' && kind !== 'plain' ? ` ${keys}` : keys));
      return caller;
    };
    const callers = Array.from({ length: CALLERS }, (_, slot) => newCaller(slot));

    const wanted = [
      // Art is never shown in plain text.
      ...kindsOfScene().filter((name) => kind !== 'plain' || name !== 'SplashScene'),
      ...doors.flatMap(({ id, modes }) => modes.map((mode) => `${id} ${mode.id}`)),
      ...CONSOLE_MODES.map((mode) => `console ${mode}`),
      // A game answers for its own drawing, and a hosted door has no narrow one.
      ...(areNarrow ? kindsOfScene().filter((name) => !/^(Game|Hosted)Scene$/.test(name)) : []).map(
        (name) => `narrow ${name}`,
      ),
      ...['watching', 'a live table', 'a finished game'],
    ];
    const unreached = () => wanted.filter((screen) => !reached.has(screen));

    for (
      let pressed = 0;
      pressed < KEY_COUNT || (pressed < MOST_KEYS_TO_REACH_ALL && unreached().length > 0);
      pressed++
    ) {
      const slot = rng.int(0, CALLERS);
      const caller = callers[slot];
      if (!caller) {
        sysop.press();
        reached.add(`console ${sysop.controller.mode.name}`);
      } else if (caller.closed) callers[slot] = newCaller(slot);
      else if (rng.int(1, 45) === 1) caller.hangUp();
      else if (areNarrow && rng.int(1, 15) === 1) caller.line.listener.resized(randomSize(rng));
      else {
        const { scene, game, area, terminal } = caller.call;
        if (scene && scene !== game && isNarrow(area) && terminal.kind !== 'plain') {
          expect(overflowOf(caller.call)).toBeNull();
          reached.add(`narrow ${scene.constructor.name}`);
        }
        if (scene) reached.add(scene.constructor.name);
        if (game && scene === game) {
          reached.add(`${game.table.door.id} ${game.table.match.mode}`);
          if (game.isWatching) reached.add('watching');
          if (game.table.isLive) reached.add('a live table');
          if (game.table.isOver) reached.add('a finished game');
        }
        caller.send(randomKey(rng));
      }
      const program = doorHost.programs[0];
      if (program && (program.isHungUp || rng.int(1, 300) === 1)) doorHost.programs.shift().exit();
      else program?.print(randomKey(rng).toString('latin1'));
      await clock.advance(rng.pick([0, 0, 0, 10, 70, 500]));
    }
    sysop.close();
    hub.close('stopped');

    expect(logged.filter((line) => /^ERROR|fault/.test(line))).toEqual([]);
    expect(wanted).toContain('MenuScene');
    expect(unreached(), 'never reached').toEqual([]);
  },
);
