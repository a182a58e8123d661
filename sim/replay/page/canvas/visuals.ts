// Draws the game's RoomVisual shapes, with the client's default styles.

type Visual = Record<'x' | 'y' | 'w' | 'h' | 'x1' | 'y1' | 'x2' | 'y2', number> & {
  /** Line, circle, rectangle, polygon or text. */
  t: 'l' | 'c' | 'r' | 'p' | 't';
  text: string;
  points: [number, number][];
  s?: Partial<Record<'fill' | 'stroke' | 'color' | 'align', string>> &
    Partial<Record<'opacity' | 'radius' | 'width' | 'strokeWidth' | 'font', number>>;
};

const DEFAULT_COLOUR = '#ffffff';
const DEFAULT_FONT_SIZE = 0.5;

/** A bot may give the font as text, such as "0.7 serif". Only its size is used. */
function fontSizeOf({ s }: Visual): number {
  const size = parseFloat(String(s?.font));
  if (!size) return DEFAULT_FONT_SIZE;
  return size;
}

function drawText(pen: CanvasRenderingContext2D, visual: Visual): void {
  const { opacity = 1, color = DEFAULT_COLOUR, align = 'center' } = visual.s ?? {};
  const font = `${fontSizeOf(visual)}px sans-serif`;
  Object.assign(pen, { globalAlpha: opacity, fillStyle: color, textAlign: align, font });
  pen.fillText(visual.text, visual.x, visual.y);
}

function trace(pen: CanvasRenderingContext2D, { t, x, y, w, h, x1, y1, x2, y2, points, s }: Visual): void {
  const { radius = 0.15 } = s ?? {};
  pen.beginPath();
  switch (t) {
    case 'c':
      pen.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
      break;
    case 'r':
      pen.rect(x, y, w, h);
      break;
    case 'p':
      for (const point of points) pen.lineTo(point[0], point[1]);
      break;
    default:
      pen.lineTo(x1, y1);
      pen.lineTo(x2, y2);
  }
}

/** Unless their style says otherwise, circles and rectangles are filled, and lines and polygons are stroked. */
function defaultPaint({ t, s }: Visual): { fill?: string; stroke?: string } {
  const { color = DEFAULT_COLOUR } = s ?? {};
  if (t === 'c' || t === 'r') return { fill: color };
  return { stroke: color };
}

function drawShape(pen: CanvasRenderingContext2D, visual: Visual): void {
  const { opacity = 0.5, fill, stroke, width, strokeWidth } = { ...defaultPaint(visual), ...visual.s };
  pen.globalAlpha = opacity;
  trace(pen, visual);
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width ?? strokeWidth ?? 0.1 });
  if (fill) pen.fill();
  if (stroke) pen.stroke();
}

export function drawVisuals(pen: CanvasRenderingContext2D, visuals: readonly unknown[]): void {
  for (const visual of visuals as Visual[]) {
    if (visual.t === 't') drawText(pen, visual);
    else drawShape(pen, visual);
  }
  pen.globalAlpha = 1;
}
