/** WordPress's own scripts. */
// biome-ignore lint/suspicious/noExplicitAny: their types would bring in all of React
declare const wp: any;

/** From american-toad.php. */
declare const americanToad: { poster: string; languages: Record<string, string> };
