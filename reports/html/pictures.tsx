import type { JSX } from 'preact';
import type { Picture } from '../../results/schema.js';

type Cell = Picture['cells'][number];

const SHOWN_VALUES = 6;

function allowedOf({ low, high }: Cell): string {
  return low.map((end, c) => (end === '-Infinity' ? 'any' : end === high[c] ? end : `${end}..${high[c]}`)).join(', ');
}

/** The allowed value nearest to the observed one, so that the two pictures differ only where they must. */
function nearest({ low, high, observed }: Cell): number[] {
  return observed.map((value, c) => Math.min(Math.max(Number(value) || 0, Number(low[c])), Number(high[c])));
}

export function Pictures({ picture }: { picture: Picture }): JSX.Element {
  const { x, y, columns, cells, of } = picture;
  const magnitudes = cells.flatMap((cell) => nearest(cell).map(Math.abs)).filter(Number.isFinite);
  const scale = picture.integer ? Math.max(1, ...magnitudes) : 1;
  const byte = (value: number | string): number =>
    Math.round(
      Math.min(Math.max((picture.integer ? Math.abs(Number(value)) : Number(value)) / scale || 0, 0), 1) * 255,
    );
  const color = (rgba: readonly (number | string)[]): string =>
    `#${rgba.map((value, c) => (c === 3 && picture.integer ? 255 : byte(value)).toString(16).padStart(2, '0')).join('')}`;
  const placed = cells.map((cell, i) => ({
    cell,
    row: Math.floor(i / columns),
    at: `(${x + (i % columns)}, ${y + Math.floor(i / columns)})`,
  }));
  const views: Record<string, (cell: Cell) => { background: string; text: string; mark?: string }> = {
    Expected: (cell) => ({ background: color(nearest(cell)), text: allowedOf(cell) }),
    Observed: (cell) => ({ background: color(cell.observed), text: cell.observed.join(', ') }),
    Difference: (cell) => ({
      background: cell.wrong ? '#c4162a' : '#22272e',
      text: cell.wrong
        ? nearest(cell)
            .map((value, c) => Number((Number(cell.observed[c]) - value).toPrecision(3)))
            .join(', ')
        : 'within bounds',
      mark: cell.wrong ? '×' : '',
    }),
  };
  return (
    <>
      <div class="pictures">
        {Object.entries(views).map(([name, view]) => (
          <figure>
            <div
              class="texels"
              role="img"
              aria-label={`${name} texels`}
              style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}
            >
              {placed
                .toSorted((a, b) => b.row - a.row)
                .map(({ cell, at }) => {
                  const { background, text, mark } = view(cell);
                  return (
                    <i style={{ background }} title={`${at}: ${text}`}>
                      {mark}
                    </i>
                  );
                })}
            </div>
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      {of && (
        <p class="crop">
          Cropped: these are {columns}×{cells.length / columns} of {of.join('×')} texels, from ({x}, {y}).
        </p>
      )}
      <details>
        <summary class="dim">Values of the first wrong texels ({placed[0]?.at} is at the bottom left)</summary>
        <pre>
          {placed
            .filter(({ cell }) => cell.wrong)
            .slice(0, SHOWN_VALUES)
            .map(({ cell, at }) => `${at} allowed ${allowedOf(cell)}; observed ${cell.observed.join(', ')}`)
            .join('\n')}
        </pre>
      </details>
    </>
  );
}
