import type { Headline } from '../../hub/challenges/wording.ts';
import type { ColourName } from '../../sdk/index.ts';
import type { MenuItem } from '../widgets/menu.ts';

const COLOURS: Record<Headline['tone'], ColourName> = {
  urgent: 'yellow',
  good: 'brightGreen',
  bad: 'brightRed',
  plain: 'grey',
};

export function headlineItem({ tag, tone, text }: Headline, choose: () => void): Omit<MenuItem, 'key'> {
  return { label: tag, colour: COLOURS[tone], blurb: text, choose };
}
