import { counted } from '../../src/sdk/index.ts';
import type { Marks, Size } from './code.ts';

export const guessCount = (count: number): string => `${count} ${count === 1 ? 'guess' : 'guesses'}`;
export const marksText = ({ exact, misplaced }: Marks): string => `${exact} exact, ${misplaced} misplaced`;
export const sizeText = ({ symbols, length }: Size): string => `${counted(symbols, 'symbol')}, ${length} places`;

/** "531,441", whatever the server's locale. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
