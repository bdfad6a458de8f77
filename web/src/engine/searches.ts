// The engine's functions that may take long, and so run in workers.

import { Superseded } from './engine-worker';
import { linkedText } from './links';
import { randomSeed, workers } from './runtime';
import type * as Data from './types';

/** How long to search for a fresh practice position. */
const PRACTICE_MILLISECONDS = 2000;

/** The stages of a hint. Call `Game.noteHintShown` when it is shown, and drop it if the game has changed meanwhile. */
export function hint(game: Data.Game): Promise<Data.HintStage[]> {
  return workers.play.run('hint', game.save());
}

/** The one move that makes all of these steps, for `Game.play`. */
export function solvingMove(game: Data.Game, extent: Data.AutoSolve): Promise<Data.Move> {
  return workers.play.run('solvingMove', game.save(), extent);
}

/** The engine reads UTF-8 and gzip data. The browser decodes UTF-16, which starts with a byte order mark. */
function asUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
}

/** Reads text, a link or a file's bytes, in any format. Fails if it holds no puzzle. */
export function read(input: string | Uint8Array): Promise<Data.Reading> {
  if (typeof input !== 'string') return workers.play.run('read', asUtf8(input));
  return workers.play.run('read', new TextEncoder().encode(linkedText(input.trim()) ?? input));
}

/** A puzzle's level, or else its flaw. */
export function examine(puzzle: Pick<Data.PuzzleView, 'source'>): Promise<Data.Examination> {
  return workers.play.run('examine', puzzle.source);
}

/** Every step from a proper puzzle's givens to its solution. */
export function explain(puzzle: Data.PuzzleView): Promise<Data.Explanation> {
  return workers.explain.runInstead('explain', puzzle.source);
}

/** A lesson's example. */
export function example(technique: Data.Technique): Promise<Data.Exercise> {
  return workers.explain.runInstead('example', technique);
}

/** A fresh position for a technique. If none turns up soon, it is the lesson's example, shuffled. */
export function practice(technique: Data.Technique): Promise<Data.Exercise> {
  const seed = randomSeed();
  const search = workers.explain.runInstead('practice', technique, seed);
  const shuffled = () => workers.explain.runInstead('example', technique, seed);
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(shuffled()), PRACTICE_MILLISECONDS);
    // A search that a later one has ended must not end that one in turn.
    search
      .then(resolve, (error) => resolve(error instanceof Superseded ? search : shuffled()))
      .finally(() => clearTimeout(timer));
  });
}

/** Marks an answer to an exercise. */
export function review(
  { puzzle, step }: Data.Exercise,
  effect: Data.Effect,
  at: Data.Candidate,
): Promise<Data.ReviewView> {
  const claim = effect === 'place' ? { place: at } : { remove: at };
  return workers.explain.runInstead('review', puzzle.source, step.technique, claim);
}
