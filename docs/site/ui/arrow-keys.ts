export const ARROWS: Record<string, readonly [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus through a grid of buttons, which is then a single stop for the Tab key. */
export function moveFocus(event: KeyboardEvent, width: number): void {
  const arrow = ARROWS[event.key];
  const cell = event.currentTarget as HTMLButtonElement;
  if (!arrow || !cell.parentElement) return;
  event.preventDefault();
  const cells = [...cell.parentElement.querySelectorAll('button')];
  cells[cells.indexOf(cell) + arrow[0] + arrow[1] * width]?.focus();
}
