/** Everything that a door may use. */

export { type Area, Canvas, type Point } from '../screen/canvas.ts';
export { type BackgroundName, type ColourName, type Style, style } from '../screen/colour.ts';
export { clickOf, isCharacter, type Key } from '../screen/keys.ts';
export type { Narration } from '../screen/teletype.ts';
export { clockTime, counted, fit, listed, wrap } from '../screen/text.ts';
export type * from './door.ts';
export type * from './questions.ts';
export { type Rng, seededRng } from './rng.ts';
export { DOOR_AREA, drawCentred, drawHeading, drawPanel, editLine, type KeyHint, type Theme } from './widgets.ts';
export { finish } from './work.ts';
