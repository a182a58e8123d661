// Draws the game's RoomVisual shapes, with the client's default styles.

type Visual = Record<'x' | 'y' | 'w' | 'h' | 'x1' | 'y1' | 'x2' | 'y2', number> & {
  /** Line, circle, rectangle, polygon or text. */
  t: 'l' | 'c' | 'r' | 'p' | 't';
  text: string;
  points: [number, number][];
  s?: Partial<Record<'fill' | 'stroke' | 'color' | 'align', string>> &
    Partial<Record<'opacity' | 'radius' | 'width' | 'strokeWidth' | 'font', number>>;
};

function drawVisual(pen: CanvasRenderingContext2D, { t, x, y, w, h, x1, y1, x2, y2, text, points, s }: Visual): void {
  const { opacity = t === 't' ? 1 : 0.5, color = '#ffffff', radius = 0.15, font = 0.5, align = 'center' } = s ?? {};
  const { fill = t === 'c' || t === 'r' ? color : undefined, stroke = t === 'l' || t === 'p' ? color : undefined } =
    s ?? {};
  pen.globalAlpha = opacity;
  if (t === 't') {
    Object.assign(pen, { fillStyle: color, textAlign: align, font: `${parseFloat(String(font)) || 0.5}px sans-serif` });
    return pen.fillText(text, x, y);
  }
  pen.beginPath();
  if (t === 'c') pen.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
  else if (t === 'r') pen.rect(x, y, w, h);
  else
    for (const [px, py] of t === 'p'
      ? points
      : [
          [x1, y1],
          [x2, y2],
        ])
      pen.lineTo(px, py);
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: s?.width ?? s?.strokeWidth ?? 0.1 });
  if (fill) pen.fill();
  if (stroke) pen.stroke();
}

export function drawVisuals(pen: CanvasRenderingContext2D, visuals: readonly unknown[]): void {
  for (const visual of visuals) drawVisual(pen, visual as Visual);
  pen.globalAlpha = 1;
}
