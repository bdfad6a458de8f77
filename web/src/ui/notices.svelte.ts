// Passing messages, which `Notices` shows and speaks.

import { sentence } from './common/words';

const SHOWN_MILLISECONDS = 4000;

export const notice = $state({ text: '', isShown: false, serial: 0 });
let timer: ReturnType<typeof setTimeout>;

/** For screen readers only: others can see it on the board. */
export function announce(text: string) {
  Object.assign(notice, { text, isShown: false, serial: notice.serial + 1 });
}

export function tell(message: unknown) {
  announce(sentence(message));
  notice.isShown = true;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.isShown = false), SHOWN_MILLISECONDS);
}
