import { describe, expect, test } from 'vitest';
import { drawKeys, drawStatus } from '../../src/hub/chrome.ts';
import { plainRows, scorePicture, squeezed } from '../../src/hub/hosted/score-picture.ts';
import { HOUSE_THEME as theme } from '../../src/hub/scene.ts';
import { Canvas, finish, NARROW_AREA } from '../../src/sdk/index.ts';
import { ResultScene } from '../../src/ui/challenges/result-scene.ts';
import { helpScene } from '../../src/ui/widgets/book.ts';
import { FormScene } from '../../src/ui/widgets/form.ts';
import { keyed, MenuScene } from '../../src/ui/widgets/menu.ts';
import { abridged } from '../../src/ui/widgets/narrow.ts';
import { NoticeScene } from '../../src/ui/widgets/notice.ts';
import { QuestionScene } from '../../src/ui/widgets/question.ts';
import { reflow } from '../../src/ui/widgets/reflow.ts';
import { screenfuls, wrapped } from '../../src/ui/widgets/text-rows.ts';
import { sampleScores } from '../hosted/many-doors.ts';
import { clickOn } from '../support/clicks.ts';
import { readOn, resize } from '../support/screen-sizes.ts';
import { testHub } from '../support/test-hub.ts';

const numbered = (count: number, noun: string) => Array.from({ length: count }, (_, index) => `${noun} ${index + 1}.`);

async function showing(sceneFor, rows = 24) {
  const caller = testHub().narrow('Sampler', { door: undefined }, rows);
  await caller.sees('Main menu');
  caller.call.act(() => caller.call.scenes.open(sceneFor(caller.call)));
  return caller;
}

describe('text', () => {
  test('is reflowed by paragraphs, and a list hangs under its terms', () => {
    const lines = [
      'One two three four',
      'five six.',
      '',
      '  Esc    goes back to',
      '         the menu.',
      '  - a bullet of some length',
    ];
    expect(reflow(lines, 16)).toEqual([
      ...['One two three', 'four five six.', ''],
      ...['Esc    goes back', '       to the', '       menu.'],
      ...['- a bullet of', '  some length'],
    ]);
  });

  test('goes under a term that is too long to hang from', () => {
    expect(reflow(['Left and Right  move the cursor along'], 20)).toEqual([
      'Left and Right',
      '  move the cursor',
      '  along',
    ]);
  });

  test('that is reworded keeps its columns', () => {
    const lines = ['  Esc    goes', '         back.', '  Enter  or Esc.'];
    expect(reflow(lines, 30, (words) => words.replace('Esc', 'STOP'))).toEqual([
      'STOP   goes back.',
      'Enter  or STOP.',
    ]);
  });

  test('at the right shares the last row if it can, and otherwise has its own', () => {
    const right = { text: '1234' };
    expect(wrapped({ text: 'Short', right }, 10)).toEqual([{ text: 'Short', right }]);
    expect(wrapped({ text: 'Longer', right }, 10)).toEqual([{ text: 'Longer' }, { text: '', right, isMore: true }]);
  });

  test('is not parted from the row that it goes on from, unless it is taller than the screen', () => {
    const rows = [...'AaBbbCcccc'].map((text) => ({ text, isMore: text > 'Z' }));
    expect(screenfuls(rows, 4).map((part) => part.map(({ text }) => text).join(''))).toEqual([
      'Aa',
      'Bbb',
      'Cccc',
      'c',
    ]);
  });

  test.for([
    ['Darts at Sample BBS, sysop Sampler', 'Darts at Sample BBS'],
    ['High scores at Sample BBS', 'High scores'],
    ['Welcome to the Sample BBS', 'Welcome to the...'],
  ])('of the title "%s" is abridged', ([title, short]) => expect(abridged(title, 20)).toBe(short));
});

describe('a menu', () => {
  const menuOf =
    (count: number, chosen: string[] = []) =>
    (call) =>
      new MenuScene(call, { theme, heading: 'Heading' }, () => ({
        title: 'Title',
        items: keyed(
          numbered(count, 'Item').map((label) => ({
            label,
            blurb: `All that there is to say of ${label}`,
            choose: () => chosen.push(label),
          })),
        ),
      }));

  test('shows every blurb where there are rows for them, and otherwise that of the chosen item', async () => {
    const caller = await showing(menuOf(10), 40);
    await caller.sees('Item 10.');
    expect((await caller.text()).match(/All that there is/g)).toHaveLength(10);
    await resize(caller, 40, 24);
    caller.press('Down');
    await caller.sees('»[2] Item 2.');
    expect((await caller.text()).match(/All that there is.*/g)).toEqual(['All that there is to say of Item 2. │']);
  });

  test('that is too long turns its pages by a tap, and an item with no key is reached by the arrows', async () => {
    const chosen = [];
    const caller = await showing(menuOf(40, chosen));
    await clickOn(caller, '1 of 3 >');
    await clickOn(caller, 'Item 20.');
    await clickOn(caller, '> More');
    await caller.sees('Item 40.');
    caller.press('Down', 'Down', 'Down', 'Enter');
    await expect.poll(() => chosen).toEqual(['Item 20.', 'Item 36.']);
    await resize(caller, 80, 24);
    await caller.sees(/» +Item 36/);
    expect(await caller.text()).not.toContain('> More');
  });
});

test('help is read in parts, forwards and back, and is whole again on a wide screen', async () => {
  const lines = numbered(9, 'Rule').flatMap((rule) => [`${rule} It says enough to need a second row on a phone.`, '']);
  const caller = await showing((call) => helpScene(call, theme, [{ title: 'Rules', lines }]));
  await clickOn(caller, 'more');
  await caller.sees('Rule 9.');
  expect(await caller.text()).toMatch(/Rules ─+\n Rule 7\./);
  caller.type('p');
  await caller.sees('Rule 1.');
  caller.press('Enter');
  await resize(caller, 80, 24);
  await caller.sees(/Rule 1\.[\s\S]*Rule 9\./);
  expect(await caller.text()).not.toContain('Previous');
});

test('help names Esc and Tab as the terminal does', async () => {
  const caller = await showing((call) => {
    call.terminal.nameKeys = (words) => words.replace('Esc', 'STOP');
    const pages = [
      { title: 'Reflowed', lines: ['  Esc    goes back.'] },
      { title: 'Written narrow', lines: [], narrowLines: ['Press Esc.'] },
    ];
    return helpScene(call, theme, pages);
  });
  await caller.sees('STOP   goes back.');
  caller.press('Enter');
  await caller.sees('Press STOP.');
});

test('a long notice is shown in turn, with nothing left out', async () => {
  const lines = numbered(40, 'Move');
  const caller = await showing((call) => new NoticeScene(call, 'Recap', lines.join('\n')));
  await caller.sees('Move 1.');
  expect((await readOn(caller, '\r', 'Enter More')).match(/Move \d+\./g)).toEqual(lines);
  caller.press('Enter');
  await caller.losesSightOf('Recap');
});

test("a challenge's result has both sides and every note, a screen at a time", async () => {
  const figures = numbered(5, 'Figure').map((label) => ({ label, value: '10' }));
  const leg = { result: { figures }, rating: { rating: 1216, change: 16 } };
  const sheet = {
    challenge: { game: { kind: 'race', name: 'Race' }, legs: [leg, leg], ending: { winner: 0 } },
    ...{ side: 0, headline: { text: 'You beat Rival.' }, names: ['Sampler', 'Rival'], actions: [] },
    notes: numbered(8, 'Note'),
  };
  const caller = await showing((call) => new ResultScene(call, { name: 'Sample', theme }, () => sheet));
  await caller.sees(/Sampler +WINNER/);
  const all = await readOn(caller, '>', '1 of 2');
  expect(all.match(/Figure \d\. +10|Rating +1216 \(\+16\)/g)).toHaveLength(12);
  expect(all.match(/Note \d\./g)).toEqual(sheet.notes);
});

test('a long form closes up its rows, then scrolls, and each value is changed by a tap', async () => {
  const values = numbered(16, 'Row').map((name) => ({ name, value: 0 }));
  const formOf = (count: number) => () =>
    new FormScene(theme, [], {
      title: 'Form',
      rows: () =>
        values.slice(0, count).map((row) => ({
          name: row.name,
          value: `is ${row.value}`,
          blurb: '',
          step: (by) => Object.assign(row, { value: row.value + by }),
        })),
      action: () => 'Play',
      submit() {},
    });
  const caller = await showing(formOf(9));
  await clickOn(caller, 'Row 9.');
  await caller.sees(/Row 1\. +is 0[\s\S]*Row 9\. +« is 1 »/);
  await clickOn(caller, '«');
  await caller.sees(/Row 9\. +« is 0 »/);

  const longer = await showing(formOf(16));
  await longer.sees(/Row 13\..*\n.*more/);
  longer.press('Up', 'Right');
  await longer.sees(/more.*\n.*Row 4\.[\s\S]*Row 16\. +« is 1 »/);
});

test('a line of 50 characters shows whole as it is typed, and outlives a resize', async () => {
  const line = 'abcdefghij'.repeat(5);
  const question = { title: 'Talk', intro: 'Go on.', label: 'Say', maxLength: 50, answered: () => undefined };
  const caller = await showing(() => new QuestionScene(question));
  caller.type(line.slice(0, 25));
  await resize(caller, 80, 24);
  await caller.showsCursorAfter(`Say: ${line.slice(0, 25)}`);
  await resize(caller, 40, 24);
  caller.type(line.slice(25));
  await caller.showsCursorAfter(`│ ${line.slice(35)}`);
  await caller.sees(`│ ${line.slice(0, 35)} │`);
});

describe('the rows under a narrow screen', () => {
  function drawn(draw) {
    const canvas = new Canvas(40, 24);
    draw(canvas);
    return canvas.lines().slice(21);
  }

  test('keep every key, by dropping the words of the last', () => {
    const hints = ['A Aim somewhere else', 'B Begin with the computer', 'Esc Leave', '? Help', 'Tab Talk'].map(
      (hint) => {
        const [key, ...words] = hint.split(' ');
        return { key, does: words.join(' ') };
      },
    );
    expect(drawn((canvas) => drawKeys(canvas, NARROW_AREA, theme, hints))).toEqual([
      ' A Aim somewhere else',
      ' B Begin with the computer  Esc  ?  Tab',
      '',
    ]);
  });

  test("give a long note the time's place, until time runs low", () => {
    const status = { name: 'Sampler', board: 'BBS', note: 'Seat held for Pretend Person of Note', node: 1 };
    const lineAt = (minutesLeft) =>
      drawn((canvas) => drawStatus(canvas, NARROW_AREA, theme, { ...status, minutesLeft }))[2];
    expect(lineAt(60)).toBe(` ${status.note}`);
    expect(lineAt(5)).toMatch(/^ Seat held for Pretend Person +5 min$/);
  });
});

describe("a hosted door's score file in 39 columns", () => {
  const narrow = (content: string) => plainRows(squeezed(finish(scorePicture(content, false)), 39));

  test('loses its gaps, and keeps its columns in line', () => {
    expect(narrow(sampleScores(10)).slice(-2)).toEqual([
      '    9 Sampler 9          865,432 Alive',
      '   10 Sampler 10         861,111 Alive',
    ]);
  });

  test('folds a row that has no gaps to lose', () => {
    const words = numbered(8, 'Column').join(' ');
    const rows = narrow(words);
    expect(rows.length).toBeGreaterThan(1);
    expect(rows.join('').replace(/ +/g, ' ')).toBe(words);
  });
});
