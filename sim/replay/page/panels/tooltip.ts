// The text beside the pointer.
import { byId } from './dom';

/** Pixels between the pointer and the tooltip. */
const GAP = { right: 14, below: 18, above: 8 };

/** The tooltip goes below and to the right of the pointer, as far as the canvas has room for it. */
export function showTooltip(text: string, [left, top]: [left: number, top: number], canvas: HTMLElement): void {
  const tooltip = byId('tooltip');
  tooltip.hidden = false;
  tooltip.textContent = text;
  const lastLeft = canvas.clientWidth - tooltip.offsetWidth;
  tooltip.style.left = `${Math.max(0, Math.min(left + GAP.right, lastLeft))}px`;
  const below = top + GAP.below;
  const above = top - GAP.above - tooltip.offsetHeight;
  const fitsBelow = below + tooltip.offsetHeight <= canvas.clientHeight;
  tooltip.style.top = `${fitsBelow ? below : above}px`;
}

export function hideTooltip(): void {
  byId('tooltip').hidden = true;
}
