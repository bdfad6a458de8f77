import { messageOf, type Level } from '../../engine';

export const LEVEL_WORDS: Record<Level, { name: string; needs: string }> = {
  beginner: { name: 'Beginner', needs: 'Scanning boxes' },
  easy: { name: 'Easy', needs: 'All singles' },
  medium: { name: 'Medium', needs: 'Pointing and pairs' },
  hard: { name: 'Hard', needs: 'Fish and wings' },
  expert: { name: 'Expert', needs: 'Colouring and chains' },
  evil: { name: 'Evil', needs: 'Anything goes' },
};

/** Such as `Hard contest · Monday`. A puzzle without a level is broken. */
export function puzzleName(level: Level | undefined, title: string | null, isContest = false): string {
  const kind = level ? LEVEL_WORDS[level].name : 'Broken puzzle';
  return `${kind}${isContest ? ' contest' : ''}${title ? ` · ${title}` : ''}`;
}

/** A time as `4:07` or `1:04:07`. */
export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A refusal or what was thrown, as a sentence. */
export const sentence = (error: unknown) => capitalised(messageOf(error)).replace(/(?<![.!?])$/, '.');
