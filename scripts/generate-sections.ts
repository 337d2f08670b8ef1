// Rewrites suites/framework/sections.json, the page of each section of the specs. It needs Poppler's pdftotext.
// node --import=@oxc-node/core/register scripts/generate-sections.ts ES_2.0.pdf ES_3.0.pdf ES_3.1.pdf ES_3.2.pdf GL_4.5.pdf WEBGL_1.html WEBGL_2.html
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** The chapters that bear on textures, pixels, framebuffers and shaders' access to textures. */
const CHAPTERS = {
  'ES 2.0': [2, 3, 4, 5, 6],
  'ES 3.0': [2, 3, 4, 5, 6],
  'ES 3.1': [2, 5, 6, 7, 8, 9, 11, 13, 14, 15, 16, 17, 19, 20],
  'ES 3.2': [2, 5, 6, 7, 8, 9, 11, 13, 14, 15, 16, 17, 20, 21],
  'GL 4.5': [2, 5, 6, 7, 8, 9, 11, 14, 15, 17, 18, 19, 22, 23],
};

/** The sections that can come straight after one. Asking for these tells a heading from a line of a table. */
function successors(section: string): string[] {
  const parts = section.split('.');
  const siblings = parts.map((part, depth) =>
    [...parts.slice(0, depth), /\d/.test(part) ? Number(part) + 1 : part].join('.'),
  );
  return [`${section}.1`, ...siblings.slice(1)];
}

/** The page of each section, counted from the cover as a viewer's `#page=` does. Appendices hold compressed formats. */
function pagesOf(pdf: string, chapters: readonly number[]): Record<string, number> {
  const text = execFileSync('pdftotext', ['-layout', pdf, '-'], { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const pages: Record<string, number> = {};
  let expected: string[] = [];
  let wanted = false;
  for (const [index, page] of text.split('\f').entries())
    for (const line of page.split('\n')) {
      const chapter = /^\s*(?:Chapter|Appendix) (\d+|[A-Z])\s*$/.exec(line)?.[1];
      if (chapter) {
        wanted = chapters.includes(Number(chapter)) || /Compressed Texture Image\s+Formats/.test(page);
        expected = [`${chapter}.1`];
        if (wanted) pages[chapter] = index + 1;
      }
      const section = /^\s*((?:\d+|[A-Z])(?:\.\d+)+)(?:\s+(?:[A-Z]|sRGB|\d+-Bit)|$)/.exec(line)?.[1];
      if (!section || !expected.includes(section)) continue;
      expected = successors(section);
      if (wanted) pages[section] = index + 1;
    }
  return pages;
}

/** WebGL's pages number their headings as they load, and make each number an anchor. */
function anchorsOf(html: string): string[] {
  let path: number[] = [];
  return [...readFileSync(html, 'utf8').matchAll(/<h([234])>/g)].map(([, rank]) => {
    const depth = Number(rank) - 2;
    path = [...path.slice(0, depth), (path[depth] ?? 0) + 1];
    return path.join('.');
  });
}

const paths = process.argv.slice(2);
if (paths.length !== 7) throw new Error('Give the PDFs of ES 2.0, 3.0, 3.1, 3.2 and GL 4.5, then both WebGL specs');
const pages = Object.entries(CHAPTERS).map(
  ([edition, chapters], i) => [edition, pagesOf(paths[i]!, chapters)] as const,
);
const anchors = { 'WebGL 1.0': anchorsOf(paths[5]!), 'WebGL 2.0': anchorsOf(paths[6]!) };
writeFileSync(
  new URL('../suites/framework/sections.json', import.meta.url),
  `${JSON.stringify({ pages: Object.fromEntries(pages), anchors })}\n`,
);
