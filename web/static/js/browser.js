/** Each test is for the newest thing that the game asks of one browser. */
export const isTooOld = () =>
  !(
    window.CSS?.supports("selector(:has(a))") && // Firefox 121
    CSS.supports("container-type", "size") && // Chrome 105
    window.CSSStyleSheet?.prototype.replaceSync // Safari 16.4
  );
