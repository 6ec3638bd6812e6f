import type { CallWith } from '../../hub/house.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { askDoor } from '../../hub/tables/ask-door.ts';
import type { Visit } from '../../hub/visit.ts';
import { dayOf } from '../../scores/calendar.ts';
import { figureText, rankingTitle } from '../../scores/sheet.ts';
import { rankingsOf } from '../../scores/standings.ts';
import { type Area, counted, type Door, fit, type Statistic, style } from '../../sdk/index.ts';
import { withinLimit } from '../../sdk/limits.ts';
import { type BookPage, BookScene, PAGE_ROOM, rowParts, textPage } from '../widgets/book.ts';
import { type TextRow, wrapped } from '../widgets/text-rows.ts';

type StatisticsCall = CallWith<'today'>;

/** A door in JavaScript may give a figure as a number. */
function asText({ label, value }: Statistic): Statistic {
  return { label: String(label), value: String(value) };
}

const LABEL_WIDTH = 40;

function figuresOf({ hub }: StatisticsCall, visit: Visit, playerId: number, door: Door): Statistic[] {
  const today = hub.today();
  const memory = hub.store.memories.get(playerId, door.id);
  const streak = visit.streak(door, today);
  const places = rankingsOf(door, today).flatMap((ranking) => {
    const place = hub.store.scores.placeOf(ranking, playerId);
    const label = ranking.table.keep === 'tally' ? 'Won-lost-drawn against callers' : rankingTitle(ranking);
    return place ? [{ label, value: `${figureText(ranking.table, place)}, ranked ${place.rank}` }] : [];
  });
  return [
    ...(memory === null
      ? []
      : askDoor(door, () => withinLimit('the list of statistics', door.statistics?.(memory))?.map(asText) ?? [])),
    ...(streak > 0 ? [{ label: 'Daily streak now', value: counted(streak, 'day') }] : []),
    ...places,
  ];
}

function narrowFigure({ label, value }: Statistic, width: number): TextRow[] {
  return wrapped({ text: label, colour: 'cyan', right: { text: value, colour: 'white' } }, width, 2);
}

function pagesOf({ name, theme }: Door, figures: Statistic[]): BookPage[] {
  return Array.from({ length: Math.ceil(figures.length / PAGE_ROOM.height) }, (_, page) => {
    const rows = figures.slice(page * PAGE_ROOM.height, (page + 1) * PAGE_ROOM.height);
    return {
      title: name,
      theme,
      spoken: rows.map(({ label, value }) => `${label}: ${value}`),
      ...rowParts(
        ({ width }) => rows.flatMap((figure) => narrowFigure(figure, width)),
        (canvas, { x, y, width }) => {
          for (const [row, { label, value }] of rows.entries()) {
            canvas.text(x, y + row, '·'.repeat(LABEL_WIDTH), style('darkGrey'));
            canvas.text(x, y + row, `${fit(label, LABEL_WIDTH - 1).trimEnd()} `, style('cyan'));
            canvas.text(x + LABEL_WIDTH + 1, y + row, fit(value, width - LABEL_WIDTH - 1), style('white'));
          }
        },
      ),
    };
  });
}

/** Those still to be earned are listed too, as something to aim for. */
function featsPage({ hub }: StatisticsCall, playerId: number, door: Door): BookPage[] {
  const { name, theme, feats = [] } = door;
  if (feats.length === 0) return [];
  const earned = hub.store.feats.of(playerId, door.id);
  const rows = feats.map((feat) => {
    const at = earned.get(feat.id);
    return { ...feat, day: at === undefined ? null : dayOf(at, hub.settings().board.time_zone) };
  });
  const pitch = 2 * (rows.length - 1) <= PAGE_ROOM.height ? 2 : 1;
  const narrowRows = ({ width }: Area): TextRow[] =>
    rows.flatMap(({ name, blurb, day }) => [
      { text: `${day ? '√' : '·'} ${name}`, colour: day ? 'yellow' : 'grey' },
      ...wrapped({ text: `  ${blurb}`, colour: day ? 'white' : 'cyan', isMore: true }, width, 2),
    ]);
  const page: BookPage = {
    title: `${name} feats: ${rows.filter(({ day }) => day).length} of ${feats.length}`,
    theme,
    spoken: rows.map((row) => `${row.name}: ${row.blurb}. ${row.day ? `Earned on ${row.day}` : 'Not yet'}.`),
    ...rowParts(narrowRows, (canvas, { x, y: top, height }) => {
      const y = top + Math.min(0, height - 1 - pitch * (rows.length - 1));
      for (const [row, { name, blurb, day }] of rows.entries()) {
        const end = canvas.text(
          x,
          y + row * pitch,
          `${day ? '√' : '·'} ${fit(name, 22)}`,
          style(day ? 'yellow' : 'grey'),
        );
        canvas.text(end, y + row * pitch, blurb, style(day ? 'white' : 'cyan'));
      }
    }),
  };
  return [page];
}

export function statisticsScene(call: StatisticsCall, visit: Visit, doors: Door[]): Scene {
  const { player } = visit;
  const pagesFor = (door: Door, { id }: { id: number }): BookPage[] => {
    const figures = pagesOf(door, figuresOf(call, visit, id, door));
    return figures.length > 0 || doors.length === 1 ? [...figures, ...featsPage(call, id, door)] : [];
  };
  const pages = player ? doors.flatMap((door) => pagesFor(door, player)) : [];
  const why = player
    ? 'Finish a game, and your figures will be here.'
    : 'Nothing is kept for guests. To sign up, press Tab and then A.';
  const nothing = textPage({ title: 'Nothing yet', lines: [why] });
  return new BookScene(call, `Statistics for ${visit.name}`, HOUSE_THEME, pages.length > 0 ? pages : [nothing]);
}
