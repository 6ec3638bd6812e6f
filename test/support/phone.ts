import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, onTestFinished, vi } from 'vitest';
import { InputLoop } from '../../src/hub/input-loop.ts';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { padFor } from '../../src/web/pad.ts';
import { PageLine } from '../../src/web/page-line.ts';
import { browse, PHONE } from './browser.ts';
import { openHouse } from './open-house.ts';

const MOST_PIXELS_OFF = 10;

/** Somebody with a phone and an unsteady finger, at a test hub. Each tap checks the sizes of what is on the page. */
export async function phoneAt(path = '', options = {}) {
  const house = await openHouse({ doors: BUILT_IN_DOORS });
  const keys = vi.spyOn(InputLoop.prototype, 'queue');
  const { showed } = PageLine.prototype;
  let sent = { lines: [] as string[], keys: [] as string[] };
  vi.spyOn(PageLine.prototype, 'showed').mockImplementation(function (screen) {
    sent = { lines: screen.frame.lines(), keys: padFor(screen).keys.map(({ key }) => key) };
    showed.call(this, screen);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const browser = await browse(`http://127.0.0.1:${house.web}/${path}`, { ...PHONE, deviceScaleFactor: 1, ...options });
  const { page } = browser;
  const random = xoroshiro128plus(390);
  const call = () => [...house.hub.calls.values(), ...house.hub.arrivals][0];

  /** In CSS pixels. */
  const sizes = () =>
    page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { width, height } = canvas.getBoundingClientRect();
      const controls = [...document.querySelectorAll('button, a, input')].filter((each) => each.checkVisibility());
      const boxes = controls.map((each) => each.getBoundingClientRect());
      const rows = document.getElementById('pad-rows');
      return {
        screen: { width, height },
        text: Number(/([\d.]+)px/.exec(canvas.getContext('2d').font)[1]) / devicePixelRatio,
        controlText: Math.min(...controls.map((each) => Number.parseFloat(getComputedStyle(each).fontSize))),
        controlHeight: Math.min(...boxes.map((box) => box.height)),
        overflow: Math.max(
          rows.scrollHeight - rows.clientHeight,
          ...boxes.flatMap(({ right, bottom }) => [right - innerWidth, bottom - innerHeight]),
        ),
      };
    });

  /** The page shows the hub's last frame, and has a button for each of its keys and no others. */
  async function caughtUp() {
    const asSet = (keys: string[]) => new Set([...keys, 'Escape', '?', 'Tab']);
    await vi.waitFor(
      async () => {
        const keys = await page.locator('[data-key]').evaluateAll((all) => all.map(({ dataset }) => dataset.key));
        // The status line's clock is sent without a frame.
        expect((await browser.lines()).slice(0, -1)).toEqual(sent.lines.slice(0, -1));
        expect(asSet(keys)).toEqual(asSet(sent.keys));
      },
      { timeout: 15_000, interval: 20 },
    );
  }

  async function checkSizes() {
    const { screen, text, controlText, controlHeight, overflow } = await sizes();
    expect(Math.min(text, controlText)).toBeGreaterThanOrEqual(15);
    expect(controlHeight).toBeGreaterThanOrEqual(40);
    expect(overflow).toBe(0);
    // All that the header and the pad leave, whatever the pad holds.
    expect(screen).toEqual({ width: 390, height: 592 });
  }

  async function touch([x, y]: [number, number]) {
    const [angle, off] = [uniformInt(random, 0, 359) * (Math.PI / 180), uniformInt(random, 5, MOST_PIXELS_OFF)];
    await page.touchscreen.tap(x + off * Math.cos(angle), y + off * Math.sin(angle));
  }

  /** Returns the key that the hub got. */
  async function tapAt(point: [number, number]): Promise<string> {
    keys.mockClear();
    await touch(point);
    await expect
      .poll(async () => {
        // Only time tells Esc from the start of a sequence.
        if (keys.mock.calls.length === 0) await house.clock.advance(20);
        return keys.mock.calls.length;
      })
      .toBe(1);
    await caughtUp();
    return keys.mock.calls[0][0];
  }

  async function middleOf(name: string | RegExp): Promise<[number, number]> {
    const button = page.getByRole('button', { name, exact: true, disabled: false });
    const { x, y, width, height } = await button.boundingBox({ timeout: 15_000 });
    return [x + width / 2, y + height / 2];
  }

  return {
    ...{ ...browser, house, call, sizes, touch, tapAt, middleOf, caughtUp },
    /** A real button. */
    async tap(name: string | RegExp) {
      await caughtUp();
      const middle = await middleOf(name);
      await checkSizes();
      return tapAt(middle);
    },
    async wait(milliseconds: number) {
      await house.clock.advance(milliseconds);
      await caughtUp();
    },
    /** What is on the screen in words, from which the games' solvers work. */
    words: () => call().game.narrate(true).lines,
  };
}
