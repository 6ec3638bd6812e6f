import { describe, expect, it } from 'vitest';
import door from '../../../doors/mastermind/index.ts';
import { DOOR_AREA, NARROW_AREA } from '../../../src/sdk/index.ts';
import { MOST_NARROW_ROWS } from '../../../src/sdk/layouts.ts';
import { bytesOfFrames, MOST_BYTES_FOR_A_SLOW_SCREEN } from '../../support/line-bytes.ts';
import { LONG_NAMES, miss, POSITIONS } from './positions.ts';
import { Table } from './table.ts';

const AREAS = { wide: DOOR_AREA, narrow: NARROW_AREA, tall: { ...NARROW_AREA, height: MOST_NARROW_ROWS } };
const SIZES = [3, 4, 5, 6].flatMap((length) =>
  [2, 6, 9].map((symbols) => ({ symbols: `${symbols}`, length: `${length}` })),
);

describe.each(Object.entries(AREAS))('on a slow line, in a %s area', (_, area) => {
  it.each(Object.entries(POSITIONS))('the %s screen arrives in eight seconds', (_, reach) => {
    const [bytes] = bytesOfFrames([reach().resize(area, true).canvas()]);
    expect(bytes).toBeLessThanOrEqual(MOST_BYTES_FOR_A_SLOW_SCREEN);
  });

  it('so does a full duel of any size, and each screen that follows it', () => {
    for (const options of SIZES) {
      const table = new Table({ mode: 'duel', kinds: Array(4).fill('caller'), options, code: null, area, slow: true });
      for (const seat of [0, 1, 2, 3]) miss(table.at(seat), 30 + seat);
      const chair = table.at(0);
      const frames = [chair.canvas(), chair.press('Up').canvas()];
      const watched = bytesOfFrames([table.at(null).canvas()]);
      table.leave(1).leave(2).leave(3);
      frames.push(chair.canvas(), ...[' ', 'PageUp', ' '].map((key) => chair.press(key).canvas()));
      const bytes = [...watched, ...bytesOfFrames(frames)];
      expect(Math.max(...bytes), JSON.stringify(options)).toBeLessThanOrEqual(MOST_BYTES_FOR_A_SLOW_SCREEN);
    }
  });

  it('so does the costliest board, on which every peg changes colour and every guess earns marks of every kind', () => {
    for (const length of [3, 4, 5, 6]) {
      for (const seats of [1, 2, 3, 4]) {
        const options = { symbols: '9', length: `${length}`, ...(seats === 1 && { timer: '10min' }) };
        const [mode, kinds] = [seats > 1 ? 'duel' : 'classic', Array(seats).fill('caller')];
        const config = { keys: 'qwertyuio' };
        const table = new Table({ mode, kinds, options, config, names: LONG_NAMES, code: null, area, slow: true });
        const guess = [0, 1, 3, 2, 0, 1].slice(0, length);
        const rows = Array(30).fill({ guess, exact: 1, misplaced: 1, review: { possible: 10_000, contradicts: 1 } });
        table.state = { ...table.state, players: table.state.players.map((player) => ({ ...player, rows })) };
        const chair = table.at(0).press(...'qwrewq'.slice(0, length), 'Up');
        const frames = [chair.canvas(), table.at(null).canvas()];
        for (let seat = seats - 1; !table.winners; seat--) table.leave(seat);
        frames.push(chair.canvas(), chair.press(' ', 'Up').canvas());
        const bytes = frames.flatMap((frame) => bytesOfFrames([frame]));
        expect(Math.max(...bytes), `${length} places, ${seats} seats`).toBeLessThanOrEqual(
          MOST_BYTES_FOR_A_SLOW_SCREEN,
        );
      }
    }
  });

  it('a peg shows in half a second, and the marks in one and a half, for the first seven guesses', () => {
    const chair = new Table({ area, slow: true }).at(0);
    for (let guess = 1; guess <= 7; guess++) {
      const frames = [chair.canvas(), ...[...'2345', 'Enter'].map((key) => chair.press(key).canvas())];
      const [, ...bytes] = bytesOfFrames(frames);
      expect(Math.max(...bytes.slice(0, -1))).toBeLessThanOrEqual(120);
      expect(bytes.at(-1)).toBeLessThanOrEqual(360);
    }
  });

  it('the clock moves every ten seconds, and every second at the end', () => {
    const table = new Table({ options: { timer: '1min' }, area, slow: true });
    const chair = table.at(0);
    const [shown, frames] = [[], []];
    while (!table.winners) {
      shown.push(/(\d:\d\d) left/.exec(chair.text())?.[1]);
      frames.push(chair.canvas());
      table.wait(door.nextFrameAt(chair.seen, chair.ui, table.now, table.view) - table.now - 1);
      expect(chair.canvas().cells).toEqual(frames.at(-1).cells);
      table.wait(1);
    }
    expect(shown.slice(0, 7)).toEqual(['1:00', '0:50', '0:40', '0:30', '0:20', '0:19', '0:18']);
    expect(Math.max(...bytesOfFrames(frames).slice(1))).toBeLessThanOrEqual(60);
  });

  it('nothing else moves by itself', () => {
    for (const name of ['new', 'ladder', 'duel', 'breaker', 'winner', 'time-up', 'daily-won', 'review']) {
      const { seen, ui, engine } = POSITIONS[name]().resize(area, true);
      expect(door.nextFrameAt(seen, ui, engine.now, engine.view), name).toBeNull();
    }
  });
});
