// Runs the engine's searches off the page. The first message is the compiled engine, and the rest are calls.

import { messageOf } from './failure';
import {
  examine,
  example,
  explain,
  generate,
  hint,
  initSync,
  practice,
  read,
  review,
  solvingMove,
} from './wasm/ninefold.js';

const SEARCHES = { examine, example, explain, generate, hint, practice, read, review, solvingMove };

export type Searches = typeof SEARCHES;

export interface Call {
  id: number;
  name: keyof Searches;
  args: unknown[];
}

export type Reply = { id: number; result: unknown } | { id: number; error: string; isFatal: boolean };

function reply({ id, name, args }: Call): Reply {
  try {
    return { id, result: Reflect.apply(SEARCHES[name], undefined, args) };
  } catch (error) {
    const isFatal = error instanceof WebAssembly.RuntimeError;
    return { id, error: messageOf(error), isFatal };
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else postMessage(reply(data));
};
