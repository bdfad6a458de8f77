import { sentence } from './words';

/** Work in the background, of which only the latest counts. */
export class Task {
  isBusy = $state(false);
  /** Why the latest failed. */
  problem = $state('');
  #latest: unknown;

  async run<T>(work: Promise<T>, use: (result: T) => void) {
    [this.#latest, this.isBusy, this.problem] = [work, true, ''];
    try {
      const result = await work;
      if (this.#latest === work) use(result);
    } catch (error) {
      if (this.#latest === work) this.problem = sentence(error);
    } finally {
      if (this.#latest === work) this.isBusy = false;
    }
  }

  drop() {
    [this.#latest, this.isBusy, this.problem] = [null, false, ''];
  }
}
