import { columnOf, DIGITS, rowOf, type Digit } from '../../engine';

/** The digit on a key, whatever Shift, Alt or the layout make of it. */
export function digitOf({ key, code }: KeyboardEvent): Digit | undefined {
  return DIGITS.find((digit) => key === String(digit) || code === `Digit${digit}`);
}

/** Whether a key is the page's to handle, and not a dialog's or a text field's. */
export function isForPage({ target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches('textarea, select, input:not([type=radio])');
  return !isTyping && !document.querySelector('dialog[open]');
}

/** The cell that a key moves the cursor to, if it is such a key. */
export function moved(index: number, key: string): number | undefined {
  const [row, column] = [rowOf(index), columnOf(index)];
  const targets: Partial<Record<string, [number, number]>> = {
    ArrowUp: [row + 8, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + 8],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, 8],
    PageUp: [0, column],
    PageDown: [8, column],
  };
  const target = targets[key];
  return target && (target[0] % 9) * 9 + (target[1] % 9);
}
