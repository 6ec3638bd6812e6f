/** A player's championship so far: a bar for each day, with those that count in colour. */

import type { CallWith } from '../../hub/house.ts';
import type { Store } from '../../hub/ports/store.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { dayBefore, daysAfter, firstDayAfter, monthOf } from '../../scores/calendar.ts';
import { championshipTitle, DAYS_COUNTED, NO_POINTS, pointsByDay } from '../../scores/championship.ts';
import { ordinal } from '../../scores/sheet.ts';
import type { Area, Canvas, ColourName, Point } from '../../sdk/index.ts';
import {
  centredIn,
  counted,
  drawPanel,
  drawParagraphs,
  drawPixels,
  fit,
  isNarrow,
  splitRows,
  style,
  wrap,
} from '../../sdk/index.ts';
import type { BookPage } from '../widgets/book.ts';
import type { Footer } from '../widgets/menu.ts';

type ChartCall = CallWith<'today'>;

interface Chart {
  title: string;
  words: string;
  /** Over their axis, as tall as the room allows. */
  drawBars(canvas: Canvas, room: Area): void;
}

const CHART_ROWS = 4;
const AXIS_ROWS = 2;

function standingWords({ store }: { store: Store }, month: string, playerId: number | undefined): string {
  const [leader, second] = store.championship.top(month, 2);
  const own = playerId === undefined ? null : store.championship.placeOf(month, playerId);
  if (!leader) return NO_POINTS;
  if (!own)
    return `${leader.name} leads with ${counted(leader.points, 'point')}. Only the best ${DAYS_COUNTED} days count.`;
  const place = `You are ${ordinal(own.rank)} with ${counted(own.points, 'point')}`;
  const rival = leader.playerId === playerId ? second : leader;
  if (!rival) return `${place}.`;
  const gap = own.points - rival.points;
  return `${place}, ${gap === 0 ? 'level with' : gap > 0 ? `${gap} ahead of` : `${-gap} behind`} ${rival.name}.`;
}

function chartOf({ hub, visit }: ChartCall): Chart {
  const today = hub.today();
  const month = monthOf(today);
  const playerId = visit?.player?.id;
  const days = Array.from({ length: Number(dayBefore(firstDayAfter(month)).slice(8)) }, (_, index) =>
    daysAfter(`${month}-01`, index),
  );
  const points = playerId === undefined ? new Map<string, number>() : pointsByDay(hub.store, playerId, month);
  const best = [...points].sort(([, one], [, other]) => other - one).slice(0, DAYS_COUNTED);
  const tallest = Math.max(20, best[0]?.[1] ?? 0);
  const words = standingWords(hub, month, playerId);
  const colourAt = ({ x, y }: Point, { width, height }: Area): ColourName | undefined => {
    const day = days[x / (width / days.length)] ?? '';
    if (2 * height - y > Math.ceil((2 * height * (points.get(day) ?? 0)) / tallest)) return undefined;
    return day === today ? 'yellow' : best.some(([each]) => each === day) ? 'brightMagenta' : 'darkGrey';
  };
  const drawBars = (canvas: Canvas, room: Area): void => {
    const dayWidth = isNarrow(room) ? 1 : 2;
    const [chart, axis, numbers] = splitRows(centredIn(room, { width: dayWidth * days.length }), -AXIS_ROWS, 1);
    drawPixels(canvas, chart, (pixel) => colourAt(pixel, chart));
    for (const [index, day] of days.entries()) {
      const x = axis.x + dayWidth * index;
      const colour = day === today ? 'yellow' : day < today ? 'blue' : 'darkGrey';
      canvas.text(x, axis.y, day <= today ? '▀' : '·', style(colour));
      if (index === 0 || index % 5 === 4) canvas.text(x, numbers.y, String(index + 1), style('cyan'));
    }
  };
  return { title: `Championship: ${championshipTitle(month)}`, words, drawBars };
}

/** Under a menu. A narrow screen with no room for the bars still has the words. */
export function monthChart(call: ChartCall): Footer {
  const { title, words, drawBars } = chartOf(call);
  return {
    spoken: [`Championship: ${words}`],
    draw(canvas, room) {
      const lines = isNarrow(room) ? wrap(words, room.width - 4) : [fit(words, room.width - 4).trimEnd()];
      const wordsHeight = lines.length + 2;
      const hasBars = room.height >= wordsHeight + CHART_ROWS + AXIS_ROWS;
      if (!hasBars && (!isNarrow(room) || room.height < lines.length)) return;
      const height = wordsHeight + (hasBars ? CHART_ROWS + AXIS_ROWS : 0);
      const inside = height > room.height ? room : drawPanel(canvas, { ...room, height }, HOUSE_THEME, title);
      const rest = drawParagraphs(canvas, inside, lines, style('white'), 'centre');
      if (hasBars) drawBars(canvas, rest);
    },
  };
}

/** A narrow menu seldom leaves room for the chart, so there it is also the last part of a page. */
export function withMonthChart(call: ChartCall, page: BookPage): BookPage {
  const { words, drawBars } = chartOf(call);
  const partsBefore = (room: Area): number => page.parts?.(room) ?? 1;
  return {
    ...page,
    parts: (room) => partsBefore(room) + 1,
    draw(canvas, room, part) {
      if (part < partsBefore(room)) page.draw(canvas, room, part);
      else {
        const rest = drawParagraphs(canvas, room, ['', words, ''], style('white'), 'centre');
        const [bars, key] = splitRows(rest, 2 * CHART_ROWS + AXIS_ROWS);
        drawBars(canvas, bars);
        drawParagraphs(canvas, key, ['', 'Your points on each day'], style('grey'), 'centre');
      }
    },
  };
}
