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

/** Leaves the children as they are if they read the same, so that they keep the focus and can be clicked in play. */
export function fill(parent: HTMLElement, children: readonly Node[]): void {
  const text = children.map(({ textContent }) => textContent).join('');
  if (parent.textContent !== text) parent.replaceChildren(...children);
}
