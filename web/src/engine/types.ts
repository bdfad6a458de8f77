// The engine's types, which each build generates from Rust, and the lists that go with them.

import type { Color, Digit, Level } from './wasm/ninefold.js';

export type * from './wasm/ninefold.js';

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const satisfies Digit[];
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'evil'] as const satisfies Level[];
export const COLORS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const satisfies Color[];

type Empty<Values extends never> = Values;

/** The type check fails here if the engine has a value that the lists above lack. */
export type Unlisted = Empty<Exclude<Digit | Level | Color, (typeof DIGITS | typeof LEVELS | typeof COLORS)[number]>>;

/** Why the game did not do what was asked, as a clause in lower case. It is undefined if the game did. */
export type Refusal = string | undefined;

/** What an answer to an exercise does with its candidate. */
export type Effect = 'place' | 'remove';
