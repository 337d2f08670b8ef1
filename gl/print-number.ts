export function printNumber(value: number): string {
  return Number.isInteger(value) && Math.abs(value) < 2 ** 53 ? String(value) : String(Number(value.toPrecision(7)));
}

export function printVector(values: readonly number[]): string {
  return `(${values.map(printNumber).join(', ')})`;
}
