import { columnOf, DIGITS, rowOf, type Digit } from '../../engine';

/** Windows doesn't report Shift on the number pad. It shows only in that the key types no digit despite Num Lock. */
function isShiftedOnNumberPad(event: KeyboardEvent): boolean {
  const isHiddenShift = event.getModifierState('NumLock') && !/^\d$/.test(event.key);
  return /^Numpad\d$/.test(event.code) && (event.shiftKey || isHiddenShift);
}

/**
 * The name to look a shortcut up by, in lower case.
 *
 * A key goes by what it types, so that Dvorak follows its letters. It goes by its place on the keyboard only where
 * that is a digit's, which Shift, Alt or the layout may turn into a sign, or where it types in another script.
 */
export function keyOf(event: KeyboardEvent): string {
  const { key, code } = event;
  if (/^\d$/.test(key)) return key;
  const isDigitKey = /^Digit\d$/.test(code) || isShiftedOnNumberPad(event);
  const isOtherScript = /^Key[A-Z]$/.test(code) && /^[^\p{ASCII}\p{Script=Latin}]$/u.test(key);
  return (isDigitKey || isOtherScript ? code.slice(-1) : key).toLowerCase();
}

export function digitOf(event: KeyboardEvent): Digit | undefined {
  return DIGITS.find((digit) => keyOf(event) === String(digit));
}

/** Whether Shift is held with a digit, and not merely because the layout needs it for digits, as AZERTY does. */
export function isShiftedDigit(event: KeyboardEvent): boolean {
  return isShiftedOnNumberPad(event) || (event.shiftKey && !/^\d$/.test(event.key));
}

/** Whether a key is the page's to handle, and not a dialog's or a text field's. */
export function isForPage({ target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches('textarea, select, input:not([type=radio])');
  return !isTyping && !document.querySelector('dialog[open]');
}

/** The cell that a key moves the cursor to, if it is such a key. */
export function moved(index: number, event: KeyboardEvent): number | undefined {
  const [row, column] = [rowOf(index), columnOf(index)];
  const targets: Partial<Record<string, [number, number]>> = {
    arrowup: [row + 8, column],
    arrowdown: [row + 1, column],
    arrowleft: [row, column + 8],
    arrowright: [row, column + 1],
    home: [row, 0],
    end: [row, 8],
    pageup: [0, column],
    pagedown: [8, column],
  };
  const target = targets[keyOf(event)];
  return target && (target[0] % 9) * 9 + (target[1] % 9);
}
