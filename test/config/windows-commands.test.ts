import { describe, expect, test } from 'vitest';
import { lineFault } from '../../src/config/door-lines.ts';
import { HOSTS } from '../../src/setup/hosts.ts';
import { launcher, programsIn, shellWord } from '../../src/setup/launcher.ts';
import { batchFault, isReadByCmd, throughCmd } from '../../src/windows/command-line.ts';
import { foldPath, isUnusableName } from '../../src/windows/file-names.ts';

test.each([
  ['C:\\doors\\door.cmd', 'C:\\doors\\door.cmd'],
  ['C:\\', 'C:\\'],
  ['C:\\My doors', '"C:\\My doors"'],
  ['C:\\My doors\\', '"C:\\My doors\\\\"'],
  ["C:\\O'Brien", `"C:\\O'Brien"`],
  ['C:\\B&B', '"C:\\B&B"'],
  ['a,b', '"a,b"'],
  ['', '""'],
])('on Windows, %s is written %s', (text, word) => {
  expect(shellWord(text, true)).toBe(word);
});

describe('a batch file', () => {
  const program = 'C:\\B&B (old)\\go.bat';

  test('is run with each word whole, and with no expansion', () => {
    expect(throughCmd({ program, args: ['1', 'C:\\a b\\', '', 'x=y'] }).args.join(' ')).toBe(
      '/d /e:on /v:off /s /c ""C:\\B&B (old)\\go.bat" 1 "C:\\a b\\\\" "" "x=y""',
    );
  });

  test.each([...'&|<>^%!"\r\n\0\x1a'])('is never given %j', (character) => {
    expect(() => throughCmd({ program, args: ['fine', `a${character}b`] })).toThrow('a batch file cannot be given');
  });

  test('is refused where cmd.exe would change its path, or cut its words short', () => {
    expect(batchFault({ program: 'C:\\%OS%\\go.bat', args: [] })).toContain('would change the %');
    expect(batchFault({ program, args: Array(8).fill('x'.repeat(1000)) })).toContain('takes 8000 characters');
  });

  test('is known by its ending, in any case, and so is cmd.exe itself', () => {
    const programs = ['GO.BAT', 'go.Cmd', 'C:\\Windows\\System32\\CMD.EXE', 'bat.exe', 'mycmd.exe'];
    expect(programs.map(isReadByCmd)).toEqual([true, true, true, false, false]);
  });
});

test('some names are unusable, and case does not count, on Windows alone', () => {
  const names = ['con', 'ansi/AUX.ans', 'com1/a', 'a:b', 'what?', 'dot.', 'space /a', 'a\\b'];
  expect(names.filter((name) => isUnusableName(name, 'win32'))).toEqual(names);
  expect(['console', 'ansi/aux2.ans', '.git'].filter((name) => isUnusableName(name, 'win32'))).toEqual([]);
  expect(names.filter((name) => isUnusableName(name, 'linux'))).toEqual([]);
  expect([foldPath('a.ans', 'win32'), foldPath('a.ans', 'linux')]).toEqual(['A.ANS', 'a.ans']);
});

test('only socket and pty are refused, on Windows alone', () => {
  const lines = ['pipes', 'socket', 'port', 'pty', 'dosbox'] as const;
  expect(lines.filter((line) => lineFault(line, 'win32'))).toEqual(['socket', 'pty']);
  expect(lines.filter((line) => lineFault(line, 'linux'))).toEqual([]);
});

describe('setup for Windows', () => {
  const script = { extension: '.cmd', node: 'C:\\a b\\node.exe', command: 'C:\\100%\\dh.js', home: 'C:\\h' } as const;
  const entries = [{ id: 'darts', name: 'Darts', words: ['darts'] }];
  const bulletins = [{ id: 'darts', title: 'Darts', ansi: 'C:\\h\\darts.ans', ascii: 'C:\\h\\darts.txt' }];

  test.each([
    ['mystic', '"C:\\My doors\\door.cmd" darts --dropfile "%Pdoor32.sys" --io auto'],
    ['wwiv', '"C:\\My doors\\door.cmd" darts --dropfile "%E" --io telnet\n  Exec Mode   : DOOR32 (Socket)'],
    ['wwiv', '[bulletins.darts]\n  ascii = "darts.msg"'],
    ['talisman', 'data = "C:\\\\My doors\\\\darts.cmd"'],
    ['gamesrv', 'Command=C:\\My doors\\door.cmd\n  Parameters=darts --dropfile "*DOOR32" --io telnet'],
    ['synchronet', '.\\jsexec install-xtrn "C:\\My doors"'],
    ['synchronet', 'XTRN_NOECHO | XTRN_SH'],
    ['enigma', '"dial:{srvPort}"]\n          io: socket'],
    ['enigma', 'art: "/h/darts.ans"'],
    ['pcboard', "ansi = 'C:\\PCB\\GEN\\DH1G'"],
  ])('of %s prints %s', (bbs, text) => {
    const plan = HOSTS[bbs].plan({ folder: 'C:\\My doors', script, entries, bulletins, telnet: null });
    expect([...plan.doors, ...plan.bulletins].join('\n')).toContain(text);
    expect(plan.links ?? {}).toEqual({});
  });

  test('writes a launcher whose programs the doctor can read back', () => {
    expect(programsIn(launcher(script))).toEqual([script.node, script.command]);
  });
});
