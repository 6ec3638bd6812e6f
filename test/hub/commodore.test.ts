import { describe, expect, test } from 'vitest';
import { COMMODORE, Commodore, lacksC64 } from '../support/c64.ts';
import { matches } from '../support/matches-door.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const PASSWORD = 'Made_Up^secret';

const direct = (house) => house.direct(new Commodore(), { terminal: COMMODORE });
const fromBbs = (house, door?: string, terminal = {}) =>
  house.fromBbs('Sample Caller', { door, terminal: { ...COMMODORE, ...terminal } }, new Commodore());

describe.skipIf(lacksC64())('on a C64', () => {
  test('the welcome is in colour, keeps off the last row, and names the keys that the machine has', async () => {
    const caller = direct(testHub());
    await caller.sees('[N] New caller');
    const lines = await caller.lines();
    expect(lines.slice(22)).toEqual([expect.stringMatching(/STOP Back .* CLR Menu/), ' Doorhouse', '']);
    expect(caller.c64.cell(1, 23)).toMatchObject({ colour: 'lightBlue', isReversed: true });
    expect(caller.c64.cell(1, 22)).toMatchObject({ colour: 'yellow', isReversed: false });
  });

  test('the cursor keys, DEL, STOP and CLR work', async () => {
    const caller = direct(testHub());
    caller.press('Down', 'Down', 'Up', 'Enter');
    caller.type('SamPx');
    caller.press('Backspace');
    await caller.sees(/│ *SamP +│/);
    const { x, y } = caller.c64.cursor;
    expect((await caller.lines())[y].slice(0, x)).toMatch(/SamP$/);
    caller.press('Esc');
    await caller.losesSightOf('SamP');
    caller.press('Tab');
    await caller.sees('House menu');
  });

  test('a handle and password are those of any other terminal, whose choice of UTF-8 is kept for it', async () => {
    const house = testHub();
    const first = house.direct();
    first.type('tu');
    await first.signUp('Sample_Caller', PASSWORD);
    const caller = direct(house);
    await caller.logIn('Sample_Caller', PASSWORD);
    caller.type('t');
    await caller.sees('You are using PETSCII.');
    expect(await caller.text()).not.toContain('ANSI');
    caller.press('Enter');
    await caller.losesSightOf('You are using');
    expect(caller.raw).not.toContain('\x1b');
    const last = house.direct(new Terminal(), { terminal: { kind: 'cp437', probe: 'never' } });
    await last.logIn('Sample_Caller', PASSWORD);
    expect(last.call.terminal.kind).toBe('utf8');
  });

  test('a player who signs up is not sent PETSCII on another terminal', async () => {
    const house = testHub();
    const caller = direct(house);
    caller.type('tpta');
    await caller.signUp('Sampler', PASSWORD);
    const later = house.direct();
    await later.logIn('Sampler', PASSWORD);
    await later.sees('┌─ Main menu');
  });

  test('plain text can be chosen, on a cleared screen, and DEL rubs out there', async () => {
    const caller = direct(testHub());
    await caller.sees('[N] New caller');
    caller.type('tpnSamPx');
    caller.press('Backspace');
    await caller.sees(/Handle: SamP\n/);
    expect(await caller.text()).not.toContain('│');
    expect(caller.c64.cell(0, caller.c64.cursor.y)).toMatchObject({ colour: 'lightGrey', isReversed: false });
  });

  test('a game without a narrow layout is narrated, and colour comes back after it', async () => {
    const caller = fromBbs(testHub({ doors: [{ ...matches, drawNarrow: undefined }] }), matches.id);
    await caller.sees('[Q] Quit');
    caller.type('\r\r');
    await caller.sees(/Keys: .*/s);
    expect(await caller.text()).not.toContain('[Q]');
    caller.press('Esc');
    await caller.sees('[Q] Quit');
  });

  test('a hosted door is told of no ANSI, shown as wrapped words, and typed at in ASCII', async () => {
    const house = testHub({ config: '[hosted.cave]\nname = "Sample Cave"\nfolder = "."\ncommand = ["door"]' });
    const caller = fromBbs(house, 'cave');
    await expect.poll(() => house.doorHost.programs).toHaveLength(1);
    const [program] = house.doorHost.programs;
    expect(program.ticket.ansi).toBe(false);
    program.print('\x1b[1;33mYou are in a "twisty" passage, with dripping walls on both sides.\r\nName? ');
    await house.clock.advance(100);
    await caller.sees("You are in a 'twisty' passage, with\ndripping walls on both sides.\nName?");
    caller.type('Al');
    caller.press('Backspace', 'Enter');
    await expect.poll(() => program.typed).toBe('Al\b\r');
    expect(caller.raw).not.toContain('\x1b');
  });

  test('the farewell is plain text on a cleared screen', async () => {
    const caller = fromBbs(testHub(), 'wordmath');
    await caller.sees('[Q] Quit');
    caller.call.end('timeUp');
    expect((await caller.text()).trim()).toBe('Your time is up.');
  });

  test('a C128 of 80 columns gets the same screens', async () => {
    const caller = fromBbs(testHub(), 'wordmath', { size: { columns: 80, rows: 25 } });
    await caller.sees('[Q] Quit');
    expect((await caller.lines())[24]).toMatch(/^ Sample Caller +60 min$/);
  });
});
