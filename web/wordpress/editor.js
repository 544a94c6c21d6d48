// The block in the editor. WordPress runs this file as it is, so the braces keep its names in.
{
  const { InspectorControls, useBlockProps } = wp.blockEditor;
  const { PanelBody, SelectControl, TextControl } = wp.components;
  const { createElement: element, useState } = wp.element;
  const { __ } = wp.i18n;

  /** @typedef {Record<"deal" | "puzzle" | "rules" | "lang" | "theme" | "felt", string>} Choices */
  /** @typedef {{attributes: Choices, setAttributes: (some: Partial<Choices>) => void}} Block */

  // From WordPress 6.7 on, a control that lacks these logs a deprecation warning.
  const CURRENT_STYLES = { __nextHasNoMarginBottom: true, __next40pxDefaultSize: true };

  const GAMES = {
    any: __("A winnable deal", "american-toad"),
    "deal daily": __("Today’s deal", "american-toad"),
    deal: __("A deal by number", "american-toad"),
    "puzzle daily": __("Today’s puzzle", "american-toad"),
    puzzle: __("A puzzle by number", "american-toad"),
  };
  const RULES = {
    classic: __("Classic: build in suit", "american-toad"),
    alternating: __("Alternating: build in alternating colors", "american-toad"),
  };
  const THEMES = {
    "": __("Automatic", "american-toad"),
    light: __("Light", "american-toad"),
    dark: __("Dark", "american-toad"),
  };
  const FELTS = {
    "": __("Moss", "american-toad"),
    pond: __("Pond", "american-toad"),
    clay: __("Clay", "american-toad"),
    slate: __("Slate", "american-toad"),
  };
  const LANGUAGES = { "": __("Automatic", "american-toad"), ...americanToad.languages };

  /** @param {Choices} choices */
  const gameOf = ({ deal, puzzle }) => {
    if (puzzle) return puzzle === "daily" ? "puzzle daily" : "puzzle";
    if (deal) return deal === "daily" ? "deal daily" : "deal";
    return "any";
  };

  /**
   * @param {string} label
   * @param {Record<string, string>} labels by value
   * @param {string} value
   * @param {(value: string) => void} onChange
   */
  const select = (label, labels, value, onChange) => {
    const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
    return element(SelectControl, { ...CURRENT_STYLES, label, options, value, onChange });
  };

  /** @param {Block} block */
  const Controls = ({ attributes, setAttributes }) => {
    // A number that is being retyped is empty for a moment, and its field must stay.
    const [lastChosen, setLastChosen] = useState(gameOf(attributes));
    const empty = gameOf(attributes) === "any" && !lastChosen.includes("daily");
    const game = empty ? lastChosen : gameOf(attributes);

    /** @param {string} chosen */
    const chooseGame = (chosen) => {
      const [kind, which = "1"] = chosen.split(" ");
      setLastChosen(chosen);
      setAttributes({ deal: kind === "deal" ? which : "", puzzle: kind === "puzzle" ? which : "" });
    };
    /**
     * @param {"deal" | "puzzle"} kind
     * @param {string} label
     */
    const numberField = (kind, label) =>
      game === kind &&
      element(TextControl, {
        ...CURRENT_STYLES,
        label,
        inputMode: "numeric",
        value: attributes[kind],
        onChange: (/** @type {string} */ number) => setAttributes({ [kind]: number }),
      });

    return element(
      PanelBody,
      null,
      select(__("Game", "american-toad"), GAMES, game, chooseGame),
      numberField("deal", __("Deal number", "american-toad")),
      numberField("puzzle", __("Puzzle number", "american-toad")),
      select(__("Rules", "american-toad"), RULES, attributes.rules, (rules) =>
        setAttributes({ rules }),
      ),
      select(__("Table", "american-toad"), THEMES, attributes.theme, (theme) =>
        setAttributes({ theme }),
      ),
      select(__("Felt", "american-toad"), FELTS, attributes.felt, (felt) =>
        setAttributes({ felt }),
      ),
      select(__("Language", "american-toad"), LANGUAGES, attributes.lang, (lang) =>
        setAttributes({ lang }),
      ),
    );
  };

  /**
   * The poster that readers will see. Clicks pass through it, to select the block.
   * @param {Choices} choices
   */
  const Preview = ({ deal, puzzle, rules, lang, theme, felt }) => {
    const parts = Object.entries({ deal, puzzle, rules, lang, theme, felt }).filter(
      ([, value]) => value,
    );
    const src = `${americanToad.poster}#${new URLSearchParams(parts)}`;
    return element("iframe", {
      key: src, // a new frame, since navigating one would add to the author's history
      src,
      title: __("Preview of the game", "american-toad"),
      tabIndex: -1,
      width: "100%",
      height: 500,
      style: { display: "block", border: 0, borderRadius: 10, pointerEvents: "none" },
    });
  };

  wp.blocks.registerBlockType("american-toad/game", {
    description: __("A two-deck solitaire that readers play in the post.", "american-toad"),
    keywords: [
      __("solitaire", "american-toad"),
      __("patience", "american-toad"),
      __("card game", "american-toad"),
    ],
    edit: (/** @type {Block} */ block) =>
      element(
        "div",
        useBlockProps(),
        element(InspectorControls, null, element(Controls, block)),
        element(Preview, block.attributes),
      ),
  });
}
