import type { Question, Reply } from './worker';
// The worker's code is part of the page's. A file of its own would be gone once another window had taken an update.
import EngineWorker from './worker?worker&inline';

interface Waiting {
  resolve: (json: string) => void;
  reject: (error: Error) => void;
}

/** A question was dropped for a later one. */
export class Superseded extends Error {}

/** A worker that answers questions in turn. It starts again after it has been stopped or has failed. */
export class Lane {
  readonly #engine: WebAssembly.Module;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;
  #asked = 0;

  constructor(engine: WebAssembly.Module) {
    this.#engine = engine;
  }

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new EngineWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onerror = () => this.#stop(new Error('the engine could not be started; reload the page'));
    worker.postMessage(this.#engine);
    return (this.#worker = worker);
  }

  /** Ends the worker, and fails the questions that it has not answered. */
  #stop(reason: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting.forEach(({ reject }) => reject(reason));
    this.#waiting.clear();
  }

  async ask<T>(request: object | string, bytes: Uint8Array = new Uint8Array()): Promise<T> {
    const question: Question = { id: this.#asked++, request: JSON.stringify(request), bytes };
    const json = await new Promise<string>((resolve, reject) => {
      this.#waiting.set(question.id, { resolve, reject });
      this.start().postMessage(question);
    });
    return JSON.parse(json) as T;
  }

  /** As `ask`, but ends any earlier search instead of waiting for it. */
  askInstead<T>(request: object): Promise<T> {
    if (this.#waiting.size > 0) this.#stop(new Superseded('the search was ended for another'));
    return this.ask(request);
  }

  #receive(reply: Reply): void {
    const waiting = this.#waiting.get(reply.id);
    if ('json' in reply) waiting?.resolve(reply.json);
    else if (reply.isFatal) this.#stop(new Error(`the engine failed: ${reply.error}`));
    else waiting?.reject(new Error(reply.error));
    this.#waiting.delete(reply.id);
  }
}
