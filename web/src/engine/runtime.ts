// Where the engine runs: on the page for what is quick, and in workers for searches.

import { Lane } from './lane';
import init, { answer } from './wasm/ninefold.js';
import engineUrl from './wasm/ninefold_bg.wasm?url';

/** Each has its own worker, so that neither a long explanation nor a puzzle for later holds up a hint. */
export let lanes: Record<'play' | 'study' | 'stock', Lane>;

export async function loadEngine(): Promise<void> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`the engine could not be fetched (${response.status})`);
  // Compiling during the download needs a host that names the type.
  const engine = await (response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()));
  lanes = { play: new Lane(engine), study: new Lane(engine), stock: new Lane(engine) };
  lanes.play.start();
  await init({ module_or_path: engine });
}

export function askNow<T>(request: object | string): T {
  return JSON.parse(answer(JSON.stringify(request), new Uint8Array())) as T;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
}
