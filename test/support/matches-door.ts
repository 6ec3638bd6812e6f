/** A small game of turns for testing tables: take one or two of five matches, and the last match wins. */

const nextAfter = (seat, out) => {
  const staying = [...out.keys()].filter((each) => !out[each]);
  return staying.find((each) => each > seat) ?? staying[0];
};

const line = ({ names, turn, left, winner, secret }) =>
  winner === null ? `${left} left, ${names[turn]} to move. Secret: ${secret}` : `${names[winner]} has won`;

export const matches = {
  id: 'matches',
  name: 'Matches',
  blurb: 'Take the last match',
  theme: { bar: 'green', frame: 'green', accent: 'yellow' },
  help: [],
  version: 1,
  modes: [
    { id: 'game', name: 'Game', blurb: '', seats: { fewest: 2, most: 4 }, computer: { skills: 3, usualSkill: 2 } },
  ],
  scoreTables: [{ id: 'won', name: 'Games won', keep: 'sum', better: 'higher', unit: 'points' }],
  statistics: (memory) => [{ label: 'Last matches taken', value: String(memory) }],

  setup: (_, seats) => ({
    names: seats.map(({ name }) => name),
    out: seats.map(() => false),
    turn: 0,
    left: 5,
    winner: null,
  }),
  apply(state, seat, take, world) {
    if (seat !== state.turn) return { rejected: 'It is not your turn.' };
    if (take < state.left) return { state: { ...state, left: state.left - take, turn: nextAfter(seat, state.out) } };
    return {
      state: { ...state, left: 0, winner: seat },
      scores: [{ seat, table: 'won', value: 1 }],
      memories: [{ seat, memory: (world.memory(seat) ?? 0) + 1 }],
    };
  },
  leave(state, seat) {
    const out = state.out.with(seat, true);
    const turn = state.turn === seat ? nextAfter(seat, out) : state.turn;
    return { state: { ...state, out, turn, winner: out.filter((gone) => !gone).length === 1 ? turn : null } };
  },
  result: ({ winner }) => (winner === null ? null : { winners: [winner] }),
  toMove: ({ turn }) => [turn],
  seenBy: (state, seat) => ({ ...state, secret: seat === null ? 'hidden' : `of ${state.names[seat]}` }),
  bot: ({ left }) => ({ move: left % 3 || 1, after: 1000 }),

  initialUi: () => null,
  onKey: (_, ui, key) => (key === '1' || key === '2' ? { ui, move: Number(key) } : null),
  keys: () => [],
  draw: (seen, _, canvas) => void canvas.text(0, 1, line(seen)),
  narrate: (seen, _, previous) => ({
    lines: previous && line(previous.seen) === line(seen) ? [] : [line(seen)],
    prompt: 'Take: ',
  }),
};
