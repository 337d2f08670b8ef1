const LONGEST_MESSAGE = 300;
const MOST_MESSAGES = 12;

/** Addresses, process ids and times, which would make two runs of one driver differ. */
function withoutNoise(line: string): string {
  return line
    .replace(/^(==\d+==|\(node:\d+\)|\[\d+:\d+:[^\]]*\]|\[\.?(WebGL|Offscreen-For-WebGL)-[^\]]*\])\s*/, '')
    .replace(/\b0x[\da-f]{9,}\b/gi, '0x…')
    .replace(/\b(pid|tid|process|thread)([ :=]+)\d{3,}\b/gi, '$1$2…')
    .replace(/\b(\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(\.\d+)?Z?/g, '…')
    .trim();
}

/** The messages of one case, each once. Of too many it keeps the last, since a case ends at its fault. */
export class DriverMessages {
  private readonly kept = new Set<string>();
  private cut = false;

  add(line: string): void {
    const message = withoutNoise(line);
    if (message) this.kept.add(message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message);
    if (this.kept.size > MOST_MESSAGES) this.cut = this.kept.delete([...this.kept][0]!);
  }

  list(): string[] {
    return [...(this.cut ? ['(earlier messages are left out)'] : []), ...this.kept];
  }
}
