// What the page asks about games, puzzles and techniques.

import type { Game } from './game';
import { Superseded } from './lane';
import { linkedText } from './links';
import { askNow, lanes, randomSeed } from './runtime';
import type * as Data from './types';

/** How long to search for a fresh practice position. */
const PRACTICE_MILLISECONDS = 2000;

/** A hint. Call `Game.noteHelp` when it is shown, and drop it if the game has changed meanwhile. */
export function advice(game: Game): Promise<Data.Advice> {
  return lanes.play.ask({ advice: { save: game.save() } });
}

/** The one move that makes every step within reach, for `Game.play`. */
export function solvingMove(game: Game, reach: Data.Reach): Promise<Data.Move> {
  return lanes.play.ask({ 'solving-move': { save: game.save(), extent: reach } });
}

/** Reads text, a link or a file's bytes, in any format. Fails if it holds no puzzle. */
export function read(input: string | Uint8Array): Promise<Data.Reading> {
  if (typeof input !== 'string') return lanes.play.ask('read', input);
  return lanes.play.ask('read', new TextEncoder().encode(linkedText(input.trim()) ?? input));
}

/** A puzzle's level, or else its flaw. */
export function examine(puzzle: Pick<Data.Puzzle, 'source'>): Promise<Data.Examination> {
  return lanes.play.ask({ examine: { source: puzzle.source } });
}

/** The cells whose digit is repeated in a house. */
export function clashes(grid: Data.Grid): Data.Cell[] {
  return askNow({ clashes: { grid } });
}

/** Every step from a proper puzzle's givens to its solution. */
export function explain(puzzle: Data.Puzzle): Promise<Data.Explanation> {
  return lanes.study.askInstead({ explain: { source: puzzle.source } });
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
  return lanes.study.askInstead({ example: { technique, seed: null } });
}

/** A fresh position for a technique. If none turns up soon, it is the lesson's example, shuffled. */
export function practice(technique: Data.Technique): Promise<Data.Exercise> {
  const seed = randomSeed();
  const search = lanes.study.askInstead<Data.Exercise>({ practice: { technique, seed } });
  const shuffled = () => lanes.study.askInstead<Data.Exercise>({ example: { technique, seed } });
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(shuffled()), PRACTICE_MILLISECONDS);
    // A search that another question has ended must not end that one in turn.
    search
      .then(resolve, (error) => resolve(error instanceof Superseded ? search : shuffled()))
      .finally(() => clearTimeout(timer));
  });
}

/** Marks an answer to an exercise. */
export function review({ puzzle, step }: Data.Exercise, effect: Data.Effect, at: Data.Candidate): Promise<Data.Review> {
  return lanes.study.askInstead({
    review: { source: puzzle.source, technique: step.technique, claim: { [effect]: at } },
  });
}

/** The contents of a file. Throws if the format can't hold a puzzle of pencil marks. */
export function exportAs(puzzle: Data.Puzzle, format: Data.Format): string {
  return askNow({ export: { source: puzzle.source, format } });
}

/** The parts of a game, such as `entries`, that are lost if its position is exported in this format. */
export function omissions(game: Game, format: Data.Format): string[] {
  return askNow({ omissions: { save: game.save(), format } });
}
