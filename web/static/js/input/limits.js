// What counts as one tap, on a card and on a button alike.

export const WOBBLE = 24; // pixels that a quick tap may wander
export const QUICK = 550; // milliseconds, after which a press is a long one
export const DOUBLE = 245; // milliseconds from a tap's start, within which another is its second
