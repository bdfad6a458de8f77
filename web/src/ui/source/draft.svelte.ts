import { EMPTY_GRID } from '../board/cells';

/** What has been pasted or typed in. It outlives the dialog, so that a stray tap loses nothing. */
export const draft = $state({ text: '', grid: EMPTY_GRID });
