/** The kinds of value that the config holds. An error finishes the sentence "... must be". */

import * as z from 'zod';
import { cleanText } from '../screen/text.ts';

export const SECTION = { error: 'a section, with its name in square brackets' };

export function text(most: number): z.ZodString {
  const error = `text in quotes, of 1 to ${most} characters`;
  return z.string({ error }).trim().min(1, { error }).max(most, { error });
}

export function shownText(most: number): z.ZodOptional<z.ZodString> {
  return text(most)
    .overwrite((value) => cleanText(value, most + 1))
    .optional();
}

export function number(least: number, most: number, error = `a number from ${least} to ${most}`): z.ZodNumber {
  return z.number({ error }).min(least, { error }).max(most, { error });
}

export function wholeNumber(
  least: number,
  most: number,
  error = `a whole number from ${least} to ${most}`,
): z.ZodNumber {
  return number(least, most, error).int({ error });
}

/** In any letter case. */
export function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  const error = `one of ${choices.map((choice) => `"${choice}"`).join(', ')}`;
  return z.preprocess((value) => String(value).toLowerCase(), z.enum(choices, { error }));
}

export const path = text(1024);
