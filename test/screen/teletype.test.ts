import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Teletype } from '../../src/screen/teletype.ts';

test('new lines come before the prompt, which keeps the cursor', () => {
  expect(new Teletype().write({ lines: ['One', '', 'Two'], prompt: 'Key? ' })).toBe('\r\nOne\r\n\r\nTwo\r\nKey? ');
});

test('a prompt is repeated only after new lines, with the key that was pressed echoed first', () => {
  const teletype = new Teletype();
  teletype.write({ lines: [], prompt: 'Key? ' });
  expect(teletype.write({ lines: [], prompt: 'Key? ' }, 'x')).toBe('');
  expect(teletype.write({ lines: ['Done.'], prompt: 'Key? ' }, 'y')).toBe('y\r\nDone.\r\nKey? ');
  expect(teletype.write({ lines: [], prompt: 'Digit? ' }, 'Q')).toBe('Q\r\nDigit? ');
});

test('typing sends only the difference', () => {
  const teletype = new Teletype();
  const type = (typed) => teletype.write({ lines: [], prompt: 'Name: ', typed }, typed.slice(-1));
  expect(['', 'A', 'Al', 'A', 'Bo', ''].map(type)).toEqual(['\r\nName: ', 'A', 'l', '\b \b', '\b \bBo', '\b \b\b \b']);
});

test('a message during typing is followed by the text so far, and the key is not echoed', () => {
  const teletype = new Teletype();
  teletype.write({ lines: [], prompt: 'Password: ', typed: '**' });
  expect(teletype.write({ lines: ['Hurry.'], prompt: 'Password: ', typed: '***' }, 's')).toBe(
    '\r\nHurry.\r\nPassword: ***',
  );
});

test('any text comes out as printable ASCII within the width', () => {
  const text = fc.string({ unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(' ', '\x1b')) });
  fc.assert(
    fc.property(fc.array(text), text, (lines, prompt) => {
      const teletype = new Teletype();
      teletype.width = 6;
      for (const line of teletype.write({ lines, prompt }).split('\r\n')) expect(line).toMatch(/^[ -~]{0,6}$/);
    }),
    { seed: 4 },
  );
});

test("a stream's long lines are broken between words on a narrow screen, even as they are typed", () => {
  const teletype = Object.assign(new Teletype(), { width: 10 });
  const carryOn = (typed: string, lines: string[] = []) => teletype.carryOn({ lines, prompt: '', typed });
  expect(carryOn('Name? abc', ['one two three four'])).toBe('one two\r\nthree four\r\nName? abc');
  expect(carryOn('Name? abcde')).toBe(`${'\b \b'.repeat(4)}\r\nabcde`);
  expect(carryOn('Name? abcdef')).toBe('f');
  expect(carryOn('Name? ab')).toBe('\r\nName? ab');
});
