// The plot's points. There can be millions, so they go on a canvas, and where they crowd it shows their density.
import { shareOf, type Span } from "./span";

/** One blue that stands out on both the light page and the dark. */
const INK = [64, 128, 214];
const MAX_DOTS = 5000;
const DOT_RADIUS = { min: 1.2, max: 4, ofSpacing: 0.09 };
const FAINTEST = 0.4;

/** How far down the plot a value is. */
export function depthOf(value: number, largest: number): number {
  const margin = Math.max(0.5, largest / 40);
  return (largest + margin - value) / (largest + 2 * margin);
}

function drawDots(context: CanvasRenderingContext2D, values: Uint16Array, span: Span, largest: number) {
  const { width, height } = context.canvas;
  const spacing = Math.sqrt((width * height) / span.count) / devicePixelRatio;
  const radius =
    devicePixelRatio * Math.min(DOT_RADIUS.max, Math.max(DOT_RADIUS.min, DOT_RADIUS.ofSpacing * spacing));
  context.fillStyle = `rgb(${INK.join(" ")})`;
  values.forEach((value, at) => {
    context.beginPath();
    context.arc(
      width * shareOf(span, span.first + at + 0.5),
      height * depthOf(value, largest),
      radius,
      0,
      2 * Math.PI,
    );
    context.fill();
  });
}

function drawDensity(context: CanvasRenderingContext2D, values: Uint16Array, largest: number) {
  const { width, height } = context.canvas;
  const cell = Math.ceil(1.5 * devicePixelRatio);
  const columns = Math.ceil(width / cell);
  const rows = Int32Array.from(
    { length: largest + 1 },
    (_, value) => (height * depthOf(value, largest)) / cell,
  );
  const counts = new Uint32Array(columns * Math.ceil(height / cell));
  const scale = columns / values.length;
  for (let at = 0; at < values.length; at++) {
    (counts[(rows[values[at] as number] as number) * columns + Math.floor(at * scale)] as number)++;
  }
  const densest = Math.log(counts.reduce((max, count) => Math.max(max, count), 2));
  context.fillStyle = `rgb(${INK.join(" ")})`;
  counts.forEach((count, at) => {
    if (count === 0) return;
    context.globalAlpha = FAINTEST + ((1 - FAINTEST) * Math.log(count)) / densest;
    context.fillRect((at % columns) * cell, Math.floor(at / columns) * cell, cell, cell);
  });
}

export function drawPoints(canvas: HTMLCanvasElement, values: Uint16Array, span: Span, largest: number) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const context = canvas.getContext("2d");
  if (!context || canvas.width === 0) return;
  const inView = values.subarray(span.first, span.first + span.count);
  if (span.count <= MAX_DOTS) drawDots(context, inView, span, largest);
  else drawDensity(context, inView, largest);
}
