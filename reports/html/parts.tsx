import type { ComponentChildren, JSX } from 'preact';

/** A term and its description, or nothing if there is nothing to say. */
export function Fact({ name, children }: { name: string; children: ComponentChildren }): JSX.Element | null {
  if (!children || (Array.isArray(children) && children.length === 0)) return null;
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

export function Lines({ lines }: { lines: readonly string[] }): JSX.Element {
  return <pre>{lines.join('\n')}</pre>;
}

/** The script gives this a Copy button. */
export function Copyable({ name, text }: { name: string; text: string }): JSX.Element {
  return (
    <Fact name={name}>
      <pre data-copy={name}>{text}</pre>
    </Fact>
  );
}

export function links(targets: readonly { text: string; url: string }[]): ComponentChildren[] {
  return targets.map(({ text, url }, i) => [i > 0 && ', ', <a href={url}>{text}</a>]);
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
