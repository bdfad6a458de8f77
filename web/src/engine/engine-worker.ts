import type { Call, Reply, Searches } from './worker';
// The worker's code is part of the page's. A file of its own would be gone once another window had taken an update.
import InlineWorker from './worker?worker&inline';

type Result<Name extends keyof Searches> = Promise<ReturnType<Searches[Name]>>;

interface Waiting {
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

/** A search was dropped for a later one. */
export class Superseded extends Error {}

/** A worker that runs searches in turn. It starts again after it has been stopped or has failed. */
export class EngineWorker {
  readonly #engine: WebAssembly.Module;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;
  #calls = 0;

  constructor(engine: WebAssembly.Module) {
    this.#engine = engine;
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new InlineWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => this.#stop(new Error('the engine could not be started; reload the page'));
    worker.postMessage(this.#engine);
    return (this.#worker = worker);
  }

  /** Ends the worker, and fails the searches that it has not finished. */
  #stop(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting.forEach(({ reject }) => reject(reason));
    this.#waiting.clear();
  }

  /** Calls one of the engine's functions in the worker. */
  run<Name extends keyof Searches>(name: Name, ...args: Parameters<Searches[Name]>): Result<Name> {
    const call: Call = { id: this.#calls++, name, args };
    const result = new Promise((resolve, reject) => {
      this.#waiting.set(call.id, { resolve, reject });
      this.start().postMessage(call);
    });
    // The reply with this id holds what the named function returned.
    return result as Result<Name>;
  }

  /** As `run`, but ends any earlier search instead of waiting for it. */
  runInstead<Name extends keyof Searches>(name: Name, ...args: Parameters<Searches[Name]>): Result<Name> {
    if (this.#waiting.size > 0) this.#stop(new Superseded('the search was ended for another'));
    return this.run(name, ...args);
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    if ('result' in reply) waiting?.resolve(reply.result);
    else if (reply.isFatal) this.#stop(new Error(`the engine failed: ${reply.error}`));
    else waiting?.reject(new Error(reply.error));
    this.#waiting.delete(reply.id);
  }
}
