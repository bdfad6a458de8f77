// Times a wait from inside the page, so that the driver's own delays don't count.

export interface Lap {
  /** Milliseconds from the input to the end of the frame that shows its result. */
  wait: number;
  /** The part of that in which a worker had a question to answer. */
  worker: number;
}

export interface Stopwatch {
  /** From the start of navigation to the first board. */
  load: Promise<Lap>;
  /** From the input that followed the last `arm`. */
  lap: Promise<Lap>;
  /** Whether requests for puzzles that nobody waits for fail, so that none is made ahead. */
  refusesStock: boolean;
  /** How many questions the workers have not answered yet. */
  unanswered: number;
  /** Times the next input, until an element that matches and was not there before has been painted. */
  arm: (selector: string) => void;
  /** Starts `Math.random` again, so that every run makes the same puzzles. */
  seed: (seed: number) => void;
}

declare global {
  var stopwatch: Stopwatch;
}

/** Runs in the page before the site does, so it can use nothing from outside its own body. */
export function installStopwatch(): void {
  let [started, inWorker, isTiming, state] = [0, 0, true, 1];

  const painted = (selector: string) =>
    new Promise<Lap>((resolve) => {
      const before = new Set(document.querySelectorAll(selector));
      const observer = new MutationObserver(() => {
        if ([...document.querySelectorAll(selector)].every((element) => before.has(element))) return;
        observer.disconnect();
        isTiming = false;
        // A message that is posted as a frame begins arrives once the frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ wait: performance.now() - started, worker: inWorker });
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });

  const load = painted('[role=gridcell]');
  globalThis.stopwatch = {
    load,
    lap: load,
    refusesStock: false,
    unanswered: 0,
    seed: (seed) => (state = seed),
    arm(selector) {
      const armed = new AbortController();
      const start = ({ timeStamp }: Event) => {
        [started, inWorker, isTiming] = [timeStamp, 0, true];
        armed.abort();
      };
      for (const input of ['keydown', 'click', 'change']) {
        addEventListener(input, start, { capture: true, signal: armed.signal });
      }
      stopwatch.lap = painted(selector);
    },
  };

  Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;

  globalThis.Worker = class extends Worker {
    /** When each open question was asked, by its id. */
    asked = new Map<number | undefined, number>();

    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('message', ({ data }: MessageEvent<{ id: number }>) => this.settle(data.id));
    }

    settle(id: number | undefined) {
      const asked = this.asked.get(id);
      if (asked === undefined) return;
      if (isTiming && asked >= started) inWorker += performance.now() - asked;
      this.asked.delete(id);
      stopwatch.unanswered -= 1;
    }

    override postMessage(message: { id?: number; request?: string }) {
      const { id, request } = message;
      const isAwaited = isTiming && inWorker === 0;
      if (stopwatch.refusesStock && request?.startsWith('{"generate"') && !isAwaited) {
        this.dispatchEvent(new MessageEvent('message', { data: { id, error: 'refused' } }));
        return;
      }
      if (request) this.asked.set(id, performance.now());
      if (request) stopwatch.unanswered += 1;
      super.postMessage(message);
    }

    override terminate() {
      [...this.asked.keys()].forEach((id) => this.settle(id));
      super.terminate();
    }
  };
}
