import { DIGITS, type Digit } from '../../engine';

/** The digit on a key, whatever Shift, Alt or the layout make of it. */
export function digitOf({ key, code }: KeyboardEvent): Digit | undefined {
  return DIGITS.find((digit) => key === String(digit) || code === `Digit${digit}`);
}

export const ERASERS = ['Backspace', 'Delete', '0'];

/** Whether a key is the page's to handle, and not a dialog's or a text field's. */
export function isForPage({ target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches('textarea, select, input:not([type=radio])');
  return !isTyping && !document.querySelector('dialog[open]');
}
