// Passing messages, which `Notices` shows and speaks.

import { sentence } from './common/words';

const SHOWN_MILLISECONDS = 4000;

export const notice = $state({ text: '', isShown: false, serial: 0 });
let timer: ReturnType<typeof setTimeout>;
/** Whether a message has been shown during this same action. An announcement must not replace it. */
let isFresh = false;

/** For screen readers only: others can see it on the board. */
export function announce(text: string) {
  if (!isFresh) Object.assign(notice, { text, isShown: false, serial: notice.serial + 1 });
}

export function tell(message: unknown) {
  Object.assign(notice, { text: sentence(message), isShown: true, serial: notice.serial + 1 });
  isFresh = true;
  queueMicrotask(() => (isFresh = false));
  clearTimeout(timer);
  timer = setTimeout(() => (notice.isShown = false), SHOWN_MILLISECONDS);
}
