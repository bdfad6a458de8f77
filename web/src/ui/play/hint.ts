import type { Advice, StepView } from '../../engine';

/** A hint, and how much of it has been told. */
export interface Hint extends Advice {
  /** Which of the steps is in hand. Those before it have been applied. */
  index: number;
  stage: 'nudge' | 'name' | 'full';
}

/** The step to draw, once it is told in full. */
export const drawnStep = (hint: Hint | null): StepView | undefined =>
  hint?.stage === 'full' ? hint.steps[hint.index] : undefined;

/** The step whose `focus` is to be shown, while only its nudge or name is told. */
export const nudgedStep = (hint: Hint | null): StepView | undefined =>
  hint?.stage === 'full' ? undefined : hint?.steps[hint.index];

/** The same hint with more told, or null if all is told. */
export function further(hint: Hint): Hint | null {
  if (hint.stage === 'full') return null;
  return { ...hint, stage: hint.stage === 'nudge' && hint.mistakes.length === 0 ? 'name' : 'full' };
}

export const MISTAKE_NUDGE = 'Something on the board is wrong. Can you find it?';

/** What has just been told, for a screen reader. */
export function spokenHint({ steps, index, stage, mistakes }: Hint): string {
  const step = steps[index]?.step;
  if (step) return { nudge: step.nudge, name: step.name, full: step.text }[stage];
  return stage === 'full' ? mistakes.map(({ text }) => text).join(' ') : MISTAKE_NUDGE;
}
