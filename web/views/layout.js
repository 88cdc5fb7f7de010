// Places the nodes of a graph: edges pull, nodes push. The same graph always gives the same picture.

/** @typedef {{ x: number, y: number, width: number }} Point `width` is that of its label. */

const ROUNDS = 300;
const SPACING = 95;
const ROW_HEIGHT = 62;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * @template {Point} P
 * @param {P[]} points Moved in place.
 * @param {[P, P][]} edges
 */
export function arrange(points, edges) {
  for (const [slot, point] of points.entries()) {
    const radius = SPACING * Math.sqrt(slot + 0.5) * 0.6;
    Object.assign(point, { x: radius * Math.cos(slot * GOLDEN_ANGLE), y: radius * Math.sin(slot * GOLDEN_ANGLE) });
  }
  const pairs = points.flatMap((a, slot) => points.slice(slot + 1).map((b) => /** @type {const} */ ([a, b])));
  // The pull to the middle lays a small graph wide, and lets a large one grow downwards.
  const [pullX, pullY] = points.length > 25 ? [0.04, 0.025] : [0.012, 0.04];
  for (let round = 0; round < ROUNDS; round++) {
    const heat = 1 - round / ROUNDS;
    // At first nodes hardly push, so that they can pass each other and untangle.
    const spread = Math.min(1, (2 * round) / ROUNDS) ** 2;
    for (const [a, b] of pairs)
      part(a, b, (distance) => heat * spread * Math.min(20, (SPACING * SPACING * 4) / distance ** 2));
    for (const [a, b] of edges) part(a, b, (distance) => heat * (SPACING * spread - distance) * 0.08);

    for (const point of points)
      Object.assign(point, { x: point.x * (1 - heat * pullX), y: point.y * (1 - heat * pullY) });
    for (const [a, b] of pairs) {
      const overlaps = Math.abs(a.x - b.x) < (a.width + b.width) / 2 + 12 && Math.abs(a.y - b.y) < ROW_HEIGHT;
      if (overlaps && spread === 1) part(a, b, () => 2);
    }
  }
}

/** Moves two points apart, or for a negative push together. @param {Point} a @param {Point} b @param {(distance: number) => number} push */
function part(a, b, push) {
  const [dx, dy] = [b.x - a.x || 0.1, b.y - a.y];
  const distance = Math.hypot(dx, dy);
  const share = push(distance) / distance;
  a.x -= dx * share;
  a.y -= dy * share;
  b.x += dx * share;
  b.y += dy * share;
}
