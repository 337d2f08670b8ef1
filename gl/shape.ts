/**
 * The same rows, each with every member that any has, in one order. Code that meets objects of one shape runs faster.
 */
export function ofOneShape<Name extends string, Row extends object>(rows: Record<Name, Row>): Record<Name, Row> {
  const members = [...new Set(Object.values<Row>(rows).flatMap(Object.keys))] as (keyof Row)[];
  const shaped = (row: Row): unknown => Object.fromEntries(members.map((member) => [member, row[member]]));
  return Object.fromEntries(Object.entries<Row>(rows).map(([name, row]) => [name, shaped(row)])) as Record<Name, Row>;
}
