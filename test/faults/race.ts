/** Two players race each other at Mastermind, by a challenge. */

import { nextGuess } from '../doors/mastermind/read-screen.ts';
import type { PasserBy } from './passer-by.ts';

const MOST_GUESSES = 12;
const GUESS_MARKED = /Guess \d+ was[\s\S]*Guess \d+: $|cracked the code[\s\S]*: $/;

/** How far a race has got, in order. */
export const STAGES = ['issued', 'run by the rival', 'decided'] as const;

async function crack(rival: PasserBy) {
  let told = rival.heard;
  for (let guesses = 0; guesses < MOST_GUESSES; guesses++) {
    const guess = nextGuess(told.split('\r\n'));
    if (!(await rival.say(`${guess}\r`, GUESS_MARKED))) return null;
    if (rival.heard.includes('cracked the code')) return guess;
    told += rival.heard;
  }
  throw new Error(`The code was not cracked:\n${told}`);
}

/**
 * Both begin at the main menu, the challenger in ANSI and the rival in plain text. Returns how many of the stages they
 * were told of, before either was cut off.
 */
export async function race(challenger: PasserBy, rival: PasserBy, rivalName: string, pause = async () => {}) {
  // Ctrl-L has the whole screen sent, so that no word is split by cells that were right already.
  if (!(await challenger.say(`2cn1n${rivalName}\r1\r\f`, /Withdraw/))) return 0;
  await pause();
  const isOffered = await rival.say('c1', /Accept and play[\s\S]*for help\): $/);
  const code = isOffered && (await rival.say('p', /Guess 1: $/)) && (await crack(rival));
  if (!code) return 1;
  await pause();
  if (!(await challenger.say('p\f', /first guess/))) return 2;
  return (await challenger.say(`${code}\r\f`, /Result/)) ? 3 : 2;
}
