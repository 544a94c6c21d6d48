/** Each test is for the newest thing that the game asks of one browser. */
export const isTooOld = () =>
  Number(navigator.userAgent.match(/Chrome\/(\d+)/)?.[1]) < 112 || // as Pyodide recommends
  !window.CSS?.supports("selector(:has(a))") || // Firefox 121
  !window.CSSStyleSheet?.prototype.replaceSync; // Safari 16.4
