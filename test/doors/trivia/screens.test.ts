import { describe, expect, test } from 'vitest';
import trivia from '../../../doors/trivia/index.ts';
import { question } from './bank.ts';
import { Table } from './table.ts';

const picture = (table: Table, seat?: number): string => `\n${table.screen(seat)}\n`;

describe('whole screens', () => {
  test('the categories', () => {
    const table = new Table();
    table.press('2');
    expect(picture(table)).toMatchInlineSnapshot(`
      "
      ▓▒░ Trivia · Cash Run
       ► Choose the categories, Ann



         ▄██████▄
        ████  ████   ┌─ Categories ──────────────────────────────────┐
         ▀▀▀ ▄██▀█   │                                               │
           ▄██▀█▀    │ 1 [√]  Cats                              180  │    ▄██████▄
           ████      │                                               │   ████  ████
            ▀▀▀      │ 2 [ ]  Dogs                              180  │    ▀▀▀ ▄██▀█
           ███▄      │                                               │      ▄██▀█▀
           ▀▀▀█      │ 3 [√]  Owls                              180  │      ████
                     │                                               │       ▀▀▀
                     └───────────────────────────────────────────────┘      ███▄
                                                                            ▀▀▀█




            360 questions. It takes 500, or all, to count for the score tables.
      "
    `);
  });

  test('a question in Cash Run, seen by a player who is waiting', () => {
    const table = new Table({ players: 3, live: true }).play('rwr r').next();
    table.now += 5000;
    expect(picture(table, 0)).toMatchInlineSnapshot(`
      "
      ▓▒░ Trivia · Cash Run                                            Round 2 of 10
       Bob's turn                                           ■■■■■■■■■■■■■■■·····  15

      ┌─ Cats ─────────────────────────────────────────────────────────────── easy ─┐
      │                                                                             │
      │                                Cats easy 3?                                 │
      │                                                                             │
      └─────────────────────────────────────────────────────────────────────────────┘
                   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄               ┌─ Cash ────────────────────┐
                    1  No                               │                           │
                   ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀               │  Ann                  $10 │
                                                        │  √ √ · · · · · · · ·      │
      ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  ▲  ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ │                           │
       2  Hardly            ◄─┼─► 3  Yes                │► Bob                   $0 │
      ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  ▼  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀ │  x · · · · · · · · ·      │
                                                        │                           │
                   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄               │  Cy                    $5 │
                    4  Never                            │  √ · · · · · · · · ·      │
                   ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀               │                           │
                                                        └───────────────────────────┘
      "
    `);
  });

  test('a reveal in Pyramid, alone', () => {
    expect(picture(new Table({ mode: 'pyramid' }).play('r w'))).toMatchInlineSnapshot(`
      "
      ▓▒░ Trivia · Pyramid                                              Level 2 of 5
       Wrong, Ann.                                                    3 chances left

      ┌─ Cats ─────────────────────────────────────────────────────────────── easy ─┐
      │                                                                             │
      │                                Cats easy 1?                                 │
      │                                                                             │
      └─────────────────────────────────────────────────────────────────────────────┘
                   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
                    1  No                                           ▒▒▒▒▒
                   ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀                           ▀▀▀▀▀
                                                                 ▒▒▒▒▒ ▒▒▒▒▒
      ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄  ▲  ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄          ▀▀▀▀▀ ▀▀▀▀▀
       √  Yes               ◄─┼─► X  Hardly                   ▒▒▒▒▒ ▒▒▒▒▒ ▒▒▒▒▒
      ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀  ▼  ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀       ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀
                                                           ████▓ ████▓ ████▓ ████▓
                   ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄                  ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀
                    4  Never                            ████▓ ████▓ ████▓ ████▓ ████▓
                   ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀               ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀ ▀▀▀▀▀
                                                                 140 points

                                    Made up for a test
      "
    `);
  });

  test('answers too long for the compass become a list, beside nine pyramids', () => {
    const answers = ['Yes, though it takes a good many more words to say so than a tile holds', 'No', 'Never'];
    const table = new Table({ mode: 'pyramid', players: 9, questions: [question({ answers })] });
    expect(picture(table.play('r r wwwww').next())).toMatchInlineSnapshot(`
      "
      ▓▒░ Trivia · Pyramid                                              Level 1 of 5
       ► Your turn, Di: 5 chances                           ■■■■■■■■■■■■■■■■■■■■  20

      ┌─ Samples ──────────────────────────────────────────────────────────── easy ─┐
      │                                                                             │
      │                              Is this made up?                               │
      │                                                                             │
      └─────────────────────────────────────────────────────────────────────────────┘
                                                            ▄         ▄         ▄
                                                          ▄███▄     ▄███▄     ▄███▄
                                                        ▄▄▄▄▄▀▀▀▄ ▄▄▄▄▄▀▀▀▄ ▄▄▄▄▄▀▀▀▄
      1 ▲ Yes, though it takes a good many more words      Ann       Bob       Cy
          to say so than a tile holds                       ▄         ▄         ▄
                                                          ▄███▄     ▄███▄     ▄███▄
      2 ◄ No                                            ▄▄▄▄▄▀▀▀▄ ▄███████▄ ▄███████▄
                                                           Di        Ed        Flo
      3 ► Never                                             ▄         ▄         ▄
                                                          ▄███▄     ▄███▄     ▄███▄
                                                        ▄███████▄ ▄███████▄ ▄███████▄
                                                           Gus       Hal       Ida
      "
    `);
  });

  test('the winner', () => {
    expect(picture(new Table({ players: 2, rounds: 3 }).play('wr rr rr').next())).toMatchInlineSnapshot(`
      "
      ▓▒░ Trivia · Cash Run
      +*           °          ■       °                ·                +
                ■ ██▄    ██▄ ████▄ ██▄  ██▄ ██▄  ██▄ ███████▄ ██████▄  ██▄
              · ■ ███    ███  ███▀ ███▄ ███ ███▄ ███ ███▀▀▀▀▀ ███▀▀███ ███       °
       °         °███▄█▄ ███  ███  ██▀█████ ██▀█████ █████▄   ███████▀ ███        °■
        ·         ████▀█████  ███  ███ ▀███ ███ ▀███ ███▀▀▀   ███▀▀██▄  ▀▀ +      ■
            ·  ■  ██▀█▀ ▀███ ████▄ ███  ███ ███  ███ ███████▄ ███  ███ ██▄         *
                   ▀▀     ▀▀  ▀▀▀▀  ▀▀   ▀▀  ▀▀   ▀▀  ▀▀▀▀▀▀▀  ▀▀   ▀▀  ▀▀
                                    Bob wins with $15!               +      +·     ·■
       °             ·         ■ * +           *       ■   *     ++
              ███████████████                 ■  ·    °  *°      ■ ■          *
         ▄█▀▀█▄█████████████▄█▀▀█▄             °        +        °     *       +
         █     █████████████     █    ┌─ Results ──────────────────────────────────┐
         ▀█▄   ██████████▀██   ▄█▀    │                                            │
       +   ▀▀█▄▄████████▀██▄▄█▀▀      │ * Bob                           $15    3/3 │
                 ▀▀███▀█▀▀            │                                            │
        ■           ███               │   Ann                           $10    2/3 │
       °         ▄▄███▄▄▄▄        * ° │                                            │°
               ███▄▄▄▄▄▄▄███       *  └────────────────────────────────────────────┘
              ▄███▀▀▀▀▀▀▀███▄            *               *          ■ +     ·
          *               ·       °   ■     *        *    ■
      "
    `);
  });
});

test('the clock is redrawn once a second, and nothing ticks without one', () => {
  const table = new Table().next();
  const nextFrame = (now: number): number | null | undefined => trivia.nextFrameAt?.(table.seen(0), { cursor: 0 }, now);
  expect([0, 1, 1000, 19_500, 20_000].map(nextFrame)).toEqual([1000, 1000, 2000, 20_000, null]);
  table.play('r');
  expect(nextFrame(0)).toBeNull();
});
