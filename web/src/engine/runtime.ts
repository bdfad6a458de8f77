// Where the engine runs: on the page for what is quick, and in workers for searches.

import { EngineWorker } from './engine-worker';
import init from './wasm/ninefold.js';
import engineUrl from './wasm/ninefold_bg.wasm?url';

/** There are three, so that neither a long explanation nor a puzzle for later holds up a hint. */
export let workers: Record<'play' | 'explain' | 'cache', EngineWorker>;

export async function loadEngine(): Promise<void> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`the engine could not be fetched (${response.status})`);
  // Compiling during the download needs a host that names the type.
  const engine = await (response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()));
  workers = { play: new EngineWorker(engine), explain: new EngineWorker(engine), cache: new EngineWorker(engine) };
  workers.play.start();
  await init({ module_or_path: engine });
}

export function randomSeed(): bigint {
  return BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
}
