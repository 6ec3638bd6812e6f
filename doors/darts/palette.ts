import type { ColourName, Theme } from '../../src/sdk/index.ts';

export const THEME: Theme = { bar: 'red', frame: 'green', accent: 'yellow' };

const FLIGHTS: ColourName[] = ['brightCyan', 'yellow', 'brightGreen', 'brightRed'];

/** Of a seat's flights and chalk. */
export function colourOf(seat: number): ColourName {
  return FLIGHTS[seat] ?? 'white';
}
