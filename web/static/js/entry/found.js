// The game's files are where the page looks for them, so it can drop what html/slash.html holds.
document.currentScript?.parentElement?.remove();
