export const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A line of a list that can be clicked. */
export const listButton = (text: string, onclick: () => void, className = ''): HTMLLIElement =>
  element('li', {}, element('button', { type: 'button', className, onclick }, text));

const keyOf = ({ nodeName, textContent }: Node): string => `${nodeName} ${textContent}`;

/** Leaves each child in place that reads the same, so that it keeps the focus and can be clicked in play. */
export function fill(parent: HTMLElement, children: readonly Node[]): void {
  const old = new Map([...parent.childNodes].map(child => [keyOf(child), child]));
  const wanted = new Set<Node>();
  for (const child of children) {
    wanted.add(old.get(keyOf(child)) ?? child);
    old.delete(keyOf(child));
  }
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of wanted) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}
