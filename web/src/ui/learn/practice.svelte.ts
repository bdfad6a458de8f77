import {
  practice,
  review,
  type Candidate,
  type Effect,
  type Exercise,
  type Description,
  type Technique,
} from '../../engine';
import { Task } from '../common/task.svelte';

/** A position in which to find a technique, and how the player's answers to it have fared. */
export class Practice {
  readonly task = new Task();
  exercise = $state.raw<Exercise>();
  /** What the player's next digit does. */
  effect = $state<Effect>('remove');
  /** The reply to the last answer. */
  reply = $state('');
  /** The step that the player has found, or has asked to see. It ends the exercise. */
  shown = $state.raw<Description>();

  readonly #technique: Technique;

  constructor(technique: Technique) {
    this.#technique = technique;
  }

  findPosition() {
    [this.exercise, this.shown, this.reply] = [undefined, undefined, ''];
    void this.task.run(practice(this.#technique), (found) => {
      [this.exercise, this.effect] = [found, found.step.placements.length > 0 ? 'place' : 'remove'];
    });
  }

  answer(candidate: Candidate) {
    if (!this.exercise || this.shown) return;
    this.reply = '';
    void this.task.run(review(this.exercise, this.effect, candidate), ({ reply, step }) => {
      [this.reply, this.shown] = [reply, step ?? undefined];
    });
  }

  giveUp() {
    this.task.drop();
    [this.reply, this.shown] = ['', this.exercise?.step];
  }
}
