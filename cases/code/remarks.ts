const SHOWN_PLACES = 3;

/** Things to tell the user about their code. Each is said once, with the places where it holds. */
export class Remarks {
  private readonly places = new Map<string, Set<string>>();

  add(remark: string, place?: string): void {
    if (!this.places.has(remark)) this.places.set(remark, new Set());
    if (place) this.places.get(remark)!.add(place);
  }

  list(): string[] {
    return Array.from(this.places, ([remark, places]) => {
      const more = places.size > SHOWN_PLACES ? ` and ${places.size - SHOWN_PLACES} more` : '';
      return places.size > 0 ? `${remark} (${[...places].slice(0, SHOWN_PLACES).join(', ')}${more})` : remark;
    });
  }
}
