/** An error whose message is for the player. */
export class Failure extends Error {
  // Bundles have a copy of this class each, so `instanceof` would not do.
  name = "Failure";
}
