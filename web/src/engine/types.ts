// The engine's data, as it serialises it.

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type Digit = (typeof DIGITS)[number];
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'evil'] as const;
export type Level = (typeof LEVELS)[number];
export const COLORS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;
export type Color = (typeof COLORS)[number];

/** `r1c1` to `r9c9`. */
export type Cell = string;
/** Such as `row 1`, `column 2` or `box 3`. */
export type House = string;
/** 81 characters, row by row, with `.` for a blank. */
export type Grid = string;
/** A technique's name in JSON, such as `x-wing`. */
export type Technique = string;

export interface Candidate {
  cell: Cell;
  digit: Digit;
}

export interface Settings {
  notes: 'by-hand' | 'automatic';
  hides_notes: boolean;
  checking: 'off' | 'clashes' | 'solution';
  is_contest: boolean;
}

export type Move =
  | { kind: 'enter' | 'note' | 'ban'; cell: Cell; digit: Digit }
  | { kind: 'erase'; cell: Cell }
  | { kind: 'paint'; cell: Cell; digit: Digit | null; color: Color | null }
  | { kind: 'deduce'; placements: Candidate[]; eliminations: Candidate[] }
  | { kind: 'fill-notes' | 'reset-notes' | 'clear-colors' | 'restart' };

/** How far the game is to play by itself. */
export type Reach = 'one-single' | 'all-singles' | { level: Level };

export interface CellView {
  digit: Digit | null;
  is_given: boolean;
  notes: Digit[];
  bans: Digit[];
  color: Color | null;
  /** Nine, from the digit 1. */
  note_colors: (Color | null)[];
  fault: 'clash' | 'wrong' | 'removed' | null;
}

/** All that is drawn of a game. */
export interface View {
  /** 81, row by row. */
  cells: CellView[];
  /** Nine counts, from the digit 1. */
  remaining: number[];
  status: 'playing' | 'paused' | 'won' | 'lost';
  warning: string | null;
  level: Level;
  title: string | null;
  settings: Settings;
  /** A sentence that says what is checked. */
  checking: string;
  milliseconds: number;
  is_helped: boolean;
  /** A sentence that says why the time can't be among the best, if it can't. */
  unranked: string | null;
  can_undo: boolean;
  can_redo: boolean;
}

/** What an undo or a redo has changed. */
export interface Revision {
  cells: Cell[];
  /** A sentence that tells the player. */
  text: string;
}

export type Role =
  'base' | 'cover' | 'reason' | 'pivot' | 'extra' | 'assumed' | 'on' | 'off' | 'set-a' | 'set-b' | 'set-c' | 'set-d';

export interface Marked<T> {
  at: T;
  role: Role;
}

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strength: 'strong' | 'weak';
}

/** One deduction, with its words and its drawing. */
export interface Step {
  technique: Technique;
  placements: Candidate[];
  eliminations: Candidate[];
  nudge: string;
  name: string;
  /** A long argument has several lines. */
  text: string;
  notation?: string;
  houses: Marked<House>[];
  cells: Marked<Cell>[];
  candidates: Marked<Candidate>[];
  links: Link[];
}

/** What a nudge speaks of, to show beside it. */
export interface Focus {
  /** The houses that it names. */
  houses: House[];
  /** The cells that it names. */
  cells: Cell[];
  /** Whether the player must see the `notes` of its `StepView` to follow it. */
  needs_candidates: boolean;
}

/** A step, and the board as it stands before it. */
export interface StepView {
  values: Grid;
  /** 81 lists. A filled cell's is empty. */
  notes: Digit[][];
  step: Step;
  focus: Focus;
}

export interface Mistake {
  cell: Cell;
  /** A sentence about it. */
  text: string;
}

/** The mistakes to put right, or else the steps that lead to the next digit. */
export interface Advice {
  mistakes: Mistake[];
  steps: StepView[];
}

/** A puzzle with any entries and bans, proper or not. */
export interface Puzzle {
  givens: Grid;
  /** The user's own text, which must be shown as text. */
  title: string | null;
  /** All of it, for the engine to read back. */
  source: string;
}

/** Which puzzle to take from a game. */
export type Part = 'givens' | 'position' | 'solution';

/** A change to the givens that leaves exactly one solution. */
export interface Repair {
  /** Such as `change r1c3 from 6 to 4`. */
  text: string;
  cells: Cell[];
  /** The mended puzzle. */
  puzzle: Puzzle;
}

/** Why a puzzle can't be played. */
export interface Flaw {
  /** Several, as against none. */
  has_solutions: boolean;
  /** The verdict in a sentence. */
  text: string;
  /** The cells to compare with the paper. */
  cells: Cell[];
  /** The first few, the likeliest first. */
  repairs: Repair[];
}

/** A puzzle with exactly one solution has a level, and any other a flaw. */
export interface Examination {
  puzzle: Puzzle;
  /** Each cell's candidates, if they are the puzzle. */
  marks: Digit[][] | null;
  level?: Level;
  flaw?: Flaw;
}

/** The contents of some text or a file. */
export interface Reading {
  /** At least one. */
  puzzles: [Puzzle, ...Puzzle[]];
  /** A clause for each record that is not a puzzle, and for a save that is only read as a position. */
  problems: string[];
  /** Whether there were more records than are listed. */
  is_cut_short: boolean;
}

export interface Explanation {
  steps: StepView[];
  solution: Grid;
}

/** A position in which a technique applies. Its puzzle can be played from there. */
export interface Exercise extends StepView {
  puzzle: Puzzle;
}

/** What an answer to an exercise does with its candidate. */
export type Effect = 'place' | 'remove';

/** How an answer to an exercise has fared. */
export interface Review {
  /** A sentence for the player. */
  reply: string;
  /** The technique's step that the answer follows from, if there is one. */
  step: Step | null;
}

export interface Lesson {
  technique: Technique;
  title: string;
  level: Level;
  look_for: string;
  why: string;
}

export type Format =
  'line' | 'sdm' | 'grid' | 'sdk' | 'ss' | 'csv' | 'json' | 'candidates' | 'sukaku' | 'hodoku' | 'opensudoku';

/** Milliseconds. */
export type BestTimes = Partial<Record<Level, number>>;
