import { useLayoutEffect } from "preact/hooks";

/** Hears Escape wherever the focus is: Safari gives none to a button that is clicked. */
export function useEscape(cancel: () => void) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => event.key === "Escape" && cancel();
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** The attributes of the element, one in each view, that gets the focus from a control that has gone. */
export const FOCUS_FALLBACK = { tabIndex: -1, "data-focus-fallback": true };

/** If this render removes or hides the focused control, the keyboard carries on from the view's fallback. */
export function useFocusFallback() {
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
    document
      .querySelector<HTMLElement>("main > :not([hidden]) [data-focus-fallback]")
      ?.focus({ preventScroll: true });
  });
}
