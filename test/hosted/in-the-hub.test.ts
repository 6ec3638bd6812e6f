import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { doorNameOf } from '../../src/hub/hosted/door-names.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { adjustTime, kick } from '../../src/sysop/actions.ts';
import { ChatScene } from '../../src/ui/screens/chat.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const MINUTE = 60_000;
const section = (code: string, more = '') =>
  `[hosted.${code}]\nname = "Sample ${code}"\nfolder = "."\ncommand = ["door"]\n${more}\n`;

function cave(more = '') {
  const house = testHub({ config: `[time]\nidle_minutes = 600\n${section('cave', more)}` });
  const enter = (name = 'Sampler', terminal = new Terminal(), caller = {}) =>
    house.fromBbs(name, { door: 'cave', ...caller }, terminal);
  return { ...house, enter, programs: house.doorHost.programs };
}

async function inside(more = '', terminal = new Terminal()) {
  const house = cave(more);
  const caller = house.enter('Sampler', terminal);
  const [program] = house.programs;
  program.print('Gold: 5\r\nCommand? ');
  await caller.sees('Command?');
  return { ...house, caller, program };
}

describe('nodes', () => {
  test('the lowest free one is given, and a full door says who is in it', async () => {
    const { enter, programs } = cave('nodes = 2');
    const first = enter('First');
    enter('Second');
    const third = enter('Third');
    await third.sees('This door is full: First and Second are in it');
    third.type('q');
    await third.isCutOff();
    first.hangUp();
    programs[0].exit();
    enter('Fourth');
    expect(programs.map(({ ticket }) => ticket.node)).toEqual([1, 2, 1]);
  });

  test('a player who calls again waits until their earlier copy has saved', async () => {
    const { enter, programs, clock } = cave('nodes = 2');
    enter();
    const again = enter();
    await again.sees('is saving an earlier call');
    await clock.advance(5000);
    expect(programs).toMatchObject([{ isHungUp: true }]);
    programs[0].exit();
    await clock.advance(200);
    expect(programs[1].ticket).toMatchObject({ node: 1, name: 'Sampler', number: 2 });
  });
});

describe('who may enter', () => {
  test.each([
    ['["BBS"]', true],
    ['["direct", "FAR"]', false],
    ['["bbs: sampler"]', true],
    ['["direct:Sampler"]', false],
    ['[]', false],
  ])('allow = %s admits a caller of the BBS: %s', async (list, isAdmitted) => {
    const { enter, programs } = cave(`allow = ${list}`);
    await enter().sees(isAdmitted ? 'Opening Sample cave' : 'has not opened this door to you');
    expect(programs).toHaveLength(Number(isAdmitted));
    const atMenu = enter('Sampler', new Terminal(), { door: undefined });
    await atMenu.sees('Main menu');
    expect((await atMenu.text()).includes('Sample cave')).toBe(isAdmitted);
  });

  test('a change reaches a caller who is at the menu already', async () => {
    const { enter, settings } = cave();
    const caller = enter('Sampler', new Terminal(), { door: undefined });
    await caller.sees('Sample cave');
    settings.hosted = [{ ...settings.hosted[0], allow: [] }];
    caller.type('2');
    await caller.sees('has not opened this door to you');
  });

  test('a guest is asked to sign up', async () => {
    const guest = cave().direct();
    guest.type('g2');
    await guest.sees('This door keeps your game under your handle');
  });
});

describe('time', () => {
  test("the door's limit is told to it, stops for a chat, follows the time keys and ends with a hang-up", async () => {
    const { caller, program, clock } = await inside('minutes = 10');
    expect(program.ticket.secondsLeft).toBe(600);
    const chat = ChatScene.begin(caller.call);
    await clock.advance(30 * MINUTE);
    chat.end();
    expect(adjustTime(caller.call.hub.log, caller.call, 2)).toBe(
      'Sampler has 12 minutes left in the door. The door itself is not told.',
    );
    await clock.advance(11 * MINUTE);
    await caller.sees(/^ You have 1 minute left in Sample cave.\nCommand\?/);
    expect(program.isHungUp).toBe(false);
    await clock.advance(MINUTE);
    await caller.sees('Your time in this door is up');
    expect(program.isHungUp).toBe(true);
  });

  test("the end of the call's time is a hang-up, and so is the sysop's F8", async () => {
    const { enter, programs, clock } = cave('nodes = 2\nminutes = 90');
    enter('First');
    kick(enter('Second').call);
    expect(programs).toMatchObject([{ isHungUp: false, ticket: { secondsLeft: 3600 } }, { isHungUp: true }]);
    await clock.advance(60 * MINUTE);
    expect(programs[0].isHungUp).toBe(true);
  });
});

describe('the screen', () => {
  test('what a door draws during a chat is there afterwards, and it hears none of the chat', async () => {
    const { caller, program } = await inside();
    const chat = ChatScene.begin(caller.call);
    caller.type('hello');
    program.print('\x1b[1;7H9\x1b[6n');
    await caller.sees('hello');
    chat.end();
    await caller.sees(/^Gold: 9\nCommand\?\n+$/);
    expect(program.typed).toBe('\x1b[1;8R');
  });

  test('a short farewell stays for two seconds', async () => {
    const { caller, program, clock } = await inside();
    caller.type('q');
    await clock.advance(0);
    program.exit();
    await clock.advance(1999);
    expect(caller.closed).toBe(false);
    await clock.advance(1);
    expect(caller.line.end).toBe('goodbye');
  });

  test('a door that ends under a chat does not cut it short', async () => {
    const { caller, program, clock } = await inside();
    caller.type('q');
    await clock.advance(0);
    const chat = ChatScene.begin(caller.call);
    program.exit();
    await clock.advance(5000);
    expect(caller.closed).toBe(false);
    chat.end();
    await clock.advance(1000);
    expect(caller.line.end).toBe('goodbye');
  });

  test('the screen of a door that asked nothing waits for a key', async () => {
    const { caller, program, clock } = await inside();
    program.exit();
    await clock.advance(MINUTE);
    await caller.sees(/^Gold: 5\nCommand\?\n+ Sample cave has ended. Press any key.$/);
    caller.type(' ');
    await caller.isCutOff();
  });

  test('keys arrive as a BBS terminal sends them, and Tab takes two presses', async () => {
    const { caller, program } = await inside();
    caller.type('?é♥\x7f\r\n\x1bOA\x1b[4~\x03\t');
    await caller.sees('Leave the door');
    caller.press('Tab');
    await expect.poll(() => program.typed).toBe('?\x82?\b\r\x1b[A\x1b[K\x03\t');
    caller.type('\tx');
    await expect.poll(() => program.isHungUp).toBe(true);
  });

  test('a UTF-8 door is converted for a CP437 caller, and its own escape codes never reach them', async () => {
    const { caller, program } = await inside('encoding = "UTF-8"', new Terminal('cp437'));
    program.print('\x1b]0;title\x07\x1b[?1000h\x1b[38;5;196m│é♥');
    await caller.sees('Command? │é');
    expect(caller.raw).toMatch(/\xb3\x82\x03/);
    expect(caller.raw).not.toMatch(/title|1000h|38;5/);
    caller.send(Buffer.of(0x82));
    await expect.poll(() => program.typed).toBe('\xc3\xa9');
  });

  test('a 23-row terminal loses nothing', async () => {
    const { enter, programs } = cave();
    const size = { columns: 80, rows: 23 };
    const caller = enter('Sampler', new Terminal('utf8', size), { terminal: { kind: 'utf8', probe: 'never', size } });
    programs[0].print('Top\x1b[99;1HBottom');
    await caller.sees(/^Top\n{22}Bottom$/);
    programs[0].print('\r\nNext');
    await caller.sees(/^\n{21}Bottom\nNext$/);
  });

  test('plain text is the words in order, with what is typed echoed once', async () => {
    const { caller, program } = await inside('', new Terminal('plain'));
    expect(program.ticket.ansi).toBe(false);
    for (const piece of ['lo', 'x\b \b', 'ok\r\n\x1b[2J\x1b[5;9H\x1b[1;31m\xdb\xdbA cave', '\x1b[7;1HExits: N']) {
      program.print(piece);
      await caller.lines();
    }
    await caller.sees('Gold: 5\nCommand? look\n  A cave\nExits: N');
    expect(caller.raw).not.toContain('\x1b');
  });
});

describe('door names', () => {
  function registry() {
    const { hub, database } = testHub();
    let count = 0;
    const player = (board: string, name: string) =>
      hub.store.players.create({ board, name, user: `${count++}` }, null, 0);
    return { player, upkeep: new Upkeep(database), nameOf: (who) => doorNameOf(hub.store, who, 'Sample Sysop') };
  }

  test("the BBS's callers keep their names, and nobody else gets the sysop's", () => {
    const { player, nameOf } = registry();
    const callers = [
      ...[
        player('direct', 'Sampler'),
        player('bbs', 'Sampler'),
        player('FAR', 'SAMPLER NLN'),
        player('FAR', 'sampler'),
      ],
      ...[player('FAR', 'Sam.pler'), player('FAR', 'sysop'), player('direct', 'Sample Sysop'), player('bbs', 'Zoë')],
      ...[player('FAR', '日本'), player('bbs', 'Sample Long Name One'), player('bbs', 'Sample Long Name Two')],
    ];
    expect(callers.map((each) => nameOf(each).name)).toEqual([
      ...['Sampler Direct', 'Sampler', 'SAMPLER NLN FAR', 'sampler FAR', 'Sam.pler 2', 'sysop FAR'],
      ...['Sample Sysop Direct', 'Zoe', 'Player', 'Sample Long Name One', 'Sample Long 2'],
    ]);
  });

  test('a name outlasts a rename and a merge, and is never given again', () => {
    const { player, nameOf, upkeep } = registry();
    const [old, kept, bare] = [player('FAR', 'Old'), player('FAR', 'Kept'), player('FAR', 'Bare')];
    nameOf(old);
    nameOf(kept);
    upkeep.rename(kept, 'Renamed');
    upkeep.merge(old, kept, []);
    upkeep.merge(kept, bare, []);
    expect(nameOf(bare)).toEqual({ name: 'Kept', number: 3 });
    expect(nameOf(player('FAR', 'Old'))).toEqual({ name: 'Old FAR', number: 4 });
  });

  test('any name becomes a harmless one that fits and is nobody else’s', () => {
    const { player, nameOf } = registry();
    const given = new Set();
    const hostile = fc.string({ unit: fc.constantFrom(...'aA1 -/\\|<>%&;$`"\'.\r\n\x1a{}é◙'), maxLength: 40 });
    fc.assert(
      fc.property(hostile, fc.constantFrom('bbs', 'direct', 'A-B'), (wish, board) => {
        const { name } = nameOf(player(board, wish));
        expect(name).toMatch(/^(?=.{1,25}$)[A-Za-z\d]+([ ._-][A-Za-z\d]+)*$/);
        expect(given.has(name.slice(0, 15).toUpperCase())).toBe(false);
        given.add(name.slice(0, 15).toUpperCase());
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
