// A click can change the page, and so put another control under the pointer. The second half of a double click or a
// double tap was not aimed at that control, and is dropped.

/** Not every browser counts taps, as each counts clicks. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

function controlAt({ clientX, clientY }: PointerEvent): Element | null {
  return document.elementFromPoint(clientX, clientY)?.closest("button, label, [role=slider]") ?? null;
}

function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  return (
    second.pointerType === "touch" &&
    second.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels
  );
}

export function dropStrayPresses() {
  // The last release that was not stray, and the control that it was on.
  let last: { event: PointerEvent; control: Element | null } | null = null;
  let hasMoved = false;
  let isStray = false;

  function pointerDown(event: PointerEvent) {
    hasMoved = last !== null && controlAt(last.event) !== last.control;
    isStray = hasMoved && last !== null && isDoubleTap(last.event, event);
  }

  function mouseDown(event: MouseEvent) {
    isStray ||= hasMoved && event.detail > 1;
    if (isStray) event.preventDefault(); // which would move the focus
  }

  function pointerUp(event: PointerEvent) {
    if (isStray) event.stopPropagation();
    else last = { event, control: controlAt(event) };
  }

  // A log is cut when the pointer is released. The click that follows must not reach what has taken the log's place.
  function click(event: MouseEvent) {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || (!isStray && last?.control?.isConnected !== false)) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", pointerDown, { capture: true });
  addEventListener("mousedown", mouseDown, { capture: true });
  addEventListener("pointerup", pointerUp, { capture: true });
  addEventListener("click", click, { capture: true });
}
