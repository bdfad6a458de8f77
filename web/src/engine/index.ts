// The engine, as the page sees it. Await `loadEngine()` once before anything else.
//
// A function that returns a promise searches in a worker. Failures are errors whose message can be shown to the player.

import { Game } from './game';
import { Lane } from './lane';
import { LEVELS } from './types';
import type * as Data from './types';
import init, { answer } from './wasm/ninefold.js';
import engineUrl from './wasm/ninefold_bg.wasm?url';

export { Game, type Refusal } from './game';
export * from './types';

/** How long to search for a fresh practice position. */
const PRACTICE_MILLISECONDS = 2000;
/** Puzzles are made ahead only once the first page has had the processor to itself. */
const STOCKING_DELAY_MILLISECONDS = 500;
const LINK_KEY = 'puzzle';

let engine: WebAssembly.Module;
// Two workers, so that a long explanation never holds up a hint.
let play: Lane;
let study: Lane;
/** The next puzzle of each level, made ahead so that a new game starts at once. */
const stock = new Map<Data.Level, Promise<string>>();

export async function loadEngine(): Promise<void> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`the engine could not be fetched (${response.status})`);
  engine = await WebAssembly.compile(await response.arrayBuffer());
  [play, study] = [new Lane(engine), new Lane(engine)];
  play.start();
  await init({ module_or_path: engine });
  setTimeout(() => LEVELS.forEach(restock), STOCKING_DELAY_MILLISECONDS);
}

function askNow<T>(request: object | string): T {
  return JSON.parse(answer(JSON.stringify(request), new Uint8Array())) as T;
}

function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}

/** The name of the cell at this place in a list of 81. */
export function cellAt(index: number): Data.Cell {
  return `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
}

/** The cell's place in a list of 81. */
export function indexOf(cell: Data.Cell): number {
  return (Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1;
}

/** The cells of each of the 27 houses, in reading order. */
export function houses(): Record<Data.House, Data.Cell[]> {
  return askNow('houses');
}

/** A game on a fresh puzzle. */
export async function newGame(level: Data.Level, settings: Data.Settings): Promise<Game> {
  const source = await (stock.get(level) ?? makePuzzle(play, level)).catch(() => makePuzzle(play, level));
  restock(level);
  return new Game(await play.ask({ start: { source, settings } }));
}

function makePuzzle(lane: Lane, level: Data.Level): Promise<string> {
  return lane.ask({ generate: { level, seed: randomSeed() } });
}

function restock(level: Data.Level): void {
  const puzzle = makePuzzle(study, level);
  // A failure matters only to the game that asks for this puzzle, which then makes its own.
  puzzle.catch(() => undefined);
  stock.set(level, puzzle);
}

/** A game on a proper puzzle. One that was read from a saved game goes on, with its own history and settings. */
export async function gameFrom(puzzle: Data.Puzzle, settings: Data.Settings): Promise<Game> {
  return new Game(await play.ask({ start: { source: puzzle.source, settings } }));
}

/** A hint. Call `Game.noteHelp` when it is shown, and drop it if the game has changed meanwhile. */
export function advice(game: Game): Promise<Data.Advice> {
  return play.ask({ advice: { save: game.save() } });
}

/** The one move that makes every step within reach, for `Game.play`. */
export function solvingMove(game: Game, reach: Data.Reach): Promise<Data.Move> {
  return play.ask({ 'solving-move': { save: game.save(), reach } });
}

/** Reads text, a link or a file's bytes, in any format. Fails if it holds no puzzle. */
export function read(input: string | Uint8Array): Promise<Data.Reading> {
  if (typeof input !== 'string') return play.ask('read', input);
  return play.ask('read', new TextEncoder().encode(linkedText(input.trim()) ?? input));
}

/** A puzzle's verdict and level, with its repairs and mistakes. */
export function examine(puzzle: Data.Puzzle): Promise<Data.Examination> {
  return play.ask({ examine: { source: puzzle.source } });
}

/** Every step from a proper puzzle's givens to its solution. */
export function explain(puzzle: Data.Puzzle): Promise<Data.Explanation> {
  return study.ask({ explain: { source: puzzle.source } });
}

/** Every technique's lesson, from the easiest. */
export function lessons(): Data.Lesson[] {
  return askNow('lessons');
}

/** The words that lessons use, and their meanings. */
export function glossary(): [word: string, meaning: string][] {
  return askNow('glossary');
}

/** A lesson's example. */
export function example(technique: Data.Technique): Promise<Data.Exercise> {
  return study.ask({ example: { technique, seed: null } });
}

/** A fresh position for a technique. If none turns up soon, it is the lesson's example, shuffled. */
export async function practice(technique: Data.Technique): Promise<Data.Exercise> {
  const [lane, seed] = [new Lane(engine), randomSeed()];
  const timer = setTimeout(() => lane.stop('no position was found in time'), PRACTICE_MILLISECONDS);
  try {
    return await lane.ask({ practice: { technique, seed } });
  } catch {
    return await study.ask({ example: { technique, seed } });
  } finally {
    clearTimeout(timer);
    lane.stop('the search is over');
  }
}

/** The contents of a file. Throws if the format can't hold a puzzle of pencil marks. */
export function exportAs(puzzle: Data.Puzzle, format: Data.Format): string {
  return askNow({ export: { source: puzzle.source, format } });
}

/** An address of this site that carries the puzzle, without entries. Its fragment is `#puzzle=…`. */
export function linkTo(puzzle: Data.Puzzle): string {
  return new URL(`#${LINK_KEY}=${askNow<string>({ code: { source: puzzle.source } })}`, location.href).href;
}

/** The text for `read` that an address from `linkTo` carries, or null for any other. */
export function linkedText(address: string): string | null {
  const fragment = /^\S*#(\S+)$/.exec(address)?.[1];
  return new URLSearchParams(fragment).get(LINK_KEY);
}
