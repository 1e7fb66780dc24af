const mostCharacters = 8 << 20;

/** Undo is a stack of links. It lives in the page, so it outlasts any one run of Go. */
export class History {
  #past: string[] = [];
  #future: string[] = [];
  #current?: string;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  visit(link: string): void {
    if (this.#current !== undefined && link !== this.#current) {
      this.#past.push(this.#current);
      this.#future = [];
      let size = this.#past.reduce((sum, old) => sum + old.length + 64, 0);
      while (size > mostCharacters && this.#past.length > 1) size -= (this.#past.shift()?.length ?? 0) + 64;
    }
    this.#current = link;
  }

  undo(): string | undefined {
    return this.#move(this.#past, this.#future);
  }

  redo(): string | undefined {
    return this.#move(this.#future, this.#past);
  }

  #move(from: string[], to: string[]): string | undefined {
    const link = from.pop();
    if (link === undefined || this.#current === undefined) return undefined;
    to.push(this.#current);
    this.#current = link;
    return link;
  }
}
