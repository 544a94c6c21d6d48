// A button marked `data-repeat` goes on acting while it is held.

const [DELAY, SLOWEST, FASTEST] = [450, 220, 70]; // milliseconds

let timer = 0;
let hasRepeated = false; // then the click that ends it is not one more press

/** @param {Event} event */
const buttonAt = ({ target }) => /** @type {Element} */ (target).closest("[data-repeat]");

/** @type {(button: HTMLElement, pause: number) => void} */
function repeat(button, pause) {
  hasRepeated = true;
  if (button.getAttribute("aria-disabled") === "true") return;
  button.click();
  timer = window.setTimeout(repeat, pause, button, Math.max(pause * 0.85, FASTEST));
}

export function repeatHeldButtons() {
  document.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    hasRepeated = false;
    const button = !event.button && buttonAt(event);
    if (button) timer = window.setTimeout(repeat, DELAY, button, SLOWEST);
  });
  for (const type of ["pointerup", "pointercancel", "pointerout", "blur"]) {
    addEventListener(type, () => clearTimeout(timer));
  }
  addEventListener(
    "click",
    (event) => hasRepeated && event.detail && event.stopPropagation(),
    true,
  );
  document.addEventListener("contextmenu", (event) => buttonAt(event) && event.preventDefault());
}
