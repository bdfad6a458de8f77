// How the parts of a step look. Each has a shape of its own, so that none is told by colour alone.

import type { Color, Description, Role } from '../../engine';

export type Part = Role | 'placed' | 'removed';

const SHAPES = {
  circle: 'M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0',
  square: 'M-13-13h26v26h-26z',
  diamond: 'M0-18 18 0 0 18-18 0z',
  hexagon: 'M-8-14H8L16 0 8 14H-8L-16 0z',
  shield: 'M-13-14h26V7L0 17-13 7z',
  gable: 'M-13 14h26V-7L0-17-13-7z',
  leaf: 'M-14-14H2a12 12 0 0 1 12 12v16H-2A12 12 0 0 1-14 2z',
};

interface Look {
  /** Its name in the key. */
  label: string;
  color: Color;
  /** An SVG path around a note at the origin. */
  shape: string;
  isDashed?: true;
}

export const LOOKS: Record<Part, Look> = {
  placed: { label: 'Place', color: 'green', shape: SHAPES.circle },
  removed: { label: 'Remove', color: 'red', shape: SHAPES.circle },
  base: { label: 'Pattern', color: 'blue', shape: SHAPES.circle },
  cover: { label: 'Cleared', color: 'orange', shape: SHAPES.square, isDashed: true },
  reason: { label: 'Reason', color: 'yellow', shape: SHAPES.square },
  pivot: { label: 'Pivot', color: 'purple', shape: SHAPES.diamond },
  extra: { label: 'Extra', color: 'orange', shape: SHAPES.hexagon },
  assumed: { label: 'Assumed', color: 'purple', shape: SHAPES.diamond, isDashed: true },
  on: { label: 'Then true', color: 'blue', shape: SHAPES.square },
  off: { label: 'Then false', color: 'orange', shape: SHAPES.circle, isDashed: true },
  'set-a': { label: 'Set A', color: 'blue', shape: SHAPES.shield },
  'set-b': { label: 'Set B', color: 'orange', shape: SHAPES.gable },
  'set-c': { label: 'Set C', color: 'purple', shape: SHAPES.leaf },
  'set-d': { label: 'Set D', color: 'yellow', shape: SHAPES.hexagon, isDashed: true },
};

/** The custom properties with which a part is drawn. */
export function pen(part: Part): string {
  const { color, isDashed } = LOOKS[part];
  return `--tint: var(--${color}); --pen: var(--${color}-ink); --dashes: ${isDashed ? '6 4' : 'none'}`;
}

/** The candidates that a step marks. The conclusion comes last, to be drawn on top. */
export const markedNotes = (step: Description) => [
  ...step.candidates.map(({ at, role }) => ({ at, part: role })),
  ...step.eliminations.map((at) => ({ at, part: 'removed' as const })),
  ...step.placements.map((at) => ({ at, part: 'placed' as const })),
];
