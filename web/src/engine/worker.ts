// Runs the engine's searches off the page. The first message is the compiled engine, and the rest are questions.

import { messageOf } from './failure';
import { answer, initSync } from './wasm/ninefold.js';

export interface Question {
  id: number;
  request: string;
  bytes: Uint8Array;
}

export type Reply = { id: number; json: string } | { id: number; error: string; isFatal: boolean };

function reply({ id, request, bytes }: Question): Reply {
  try {
    return { id, json: answer(request, bytes) };
  } catch (error) {
    const isFatal = error instanceof WebAssembly.RuntimeError;
    return { id, error: messageOf(error), isFatal };
  }
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if (data instanceof WebAssembly.Module) initSync({ module: data });
  else postMessage(reply(data));
};
