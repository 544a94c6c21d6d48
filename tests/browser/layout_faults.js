// What is wrong with the layout of the page as it stands, as a list of sentences.
({ isForeign }) => {
  const faults = [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter(isShown);
  const name = (element) => element.id || element.dataset.card || element.outerHTML.slice(0, 50);
  const box = (element) => element.getBoundingClientRect();
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const dialog = document.querySelector("dialog[open]");

  function checkTable() {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("The page scrolls");
    const isWon = document.querySelector("#cards.celebration");
    const cards = all("[data-card]");
    const parts = all(
      "[data-slot], #hand .label, nav button, #status > *, #message, #facts, #toad, .fan, #won",
    ).filter((part) => !(isWon && part.closest("#piles")));
    for (const part of [...parts, ...cards, ...all("#message button, #won button, #spreaders *")]) {
      const { left, top, right, bottom } = box(part);
      const isOutside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      if (isOutside) faults.push(`Off the screen: ${name(part)}`);
    }
    for (const part of parts) {
      const others = part.matches("[data-slot]") ? parts : [...parts, ...cards];
      const other = others.find((each) => each !== part && meet(box(part), box(each)));
      if (other) faults.push(`${name(part)} meets ${name(other)}`);
    }
    for (const button of all("#message button, #won button, #spreaders button, nav button")) {
      const { x, y, width, height } = box(button);
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!button.contains(onTop)) faults.push(`Covered: ${name(button)}`);
    }
    // Each rank shows, or its pile has the button that spreads it.
    for (const slot of all("[data-slot^=t]")) {
      const pile = all(`[data-pile=${slot.dataset.slot}]`).map(box).sort((a, b) => a.y - b.y);
      const isTight = pile.some((card, at) => at && card.y - pile[at - 1].y < card.width * 0.26);
      const canSpread = all(`#spread-${slot.dataset.slot}, #gather`).length;
      if (isTight && !canSpread) faults.push(`Ranks are hidden in ${slot.dataset.slot}`);
    }
  }

  function checkChoices(select) {
    const { font, whiteSpace } = getComputedStyle(select);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const chosen = select.value;
    for (const option of select.querySelectorAll("option:not([translate=no])")) {
      select.value = option.value;
      const fitsLine = pen.measureText(option.text).width <= select.clientWidth - 32;
      const wraps = whiteSpace === "normal" && select.scrollHeight <= select.clientHeight;
      if (!fitsLine && !wraps) faults.push(`Cut off: ${option.text}`);
      checkLanguage(option.text);
    }
    select.value = chosen;
  }

  function checkLanguage(text) {
    const isEnglish = /[A-Za-z]{3}/.test(text.replace("American Toad", ""));
    if (isForeign && isEnglish) faults.push(`English: ${text}`);
  }

  function checkWords(element) {
    const own = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    const labels = ["aria-label", "title", "placeholder"].map((each) => element.getAttribute(each));
    const text = own.map((node) => node.data).join(" ");
    checkLanguage([text, ...labels].join(" "));
    if (!text || element.closest(".unseen, .name")) return;
    const { left, right } = box(element);
    const spills = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
    const isOutside = (left < 0 || right > innerWidth + 0.5) && !element.closest(".wide");
    if (spills || isOutside) faults.push(`Too wide: ${text}`);
    // No word of the pseudo-language has a hyphenation rule, so a long one may have to break.
    if (isForeign) return;
    for (const node of own) {
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`Broken word: ${word}`);
      }
    }
  }

  if (!dialog) checkTable();
  for (const element of all("*", dialog ?? document.body)) {
    if (element.matches("select")) checkChoices(element);
    else if (!element.closest("[translate=no], textarea, select")) checkWords(element);
  }
  return faults;
};
