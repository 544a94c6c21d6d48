<?php
/** What an author may ask for. The game's poster checks all but the language and the id. */

namespace AmericanToad;

use WP_Error;

defined( 'ABSPATH' ) || exit;

const PATTERNS = array(
	'deal'   => '.*',
	'puzzle' => '.*',
	'rules'  => '.*',
	'theme'  => '.*',
	'felt'   => '.*',
	'lang'   => '[a-z]{2,3}(-[a-z0-9]{2,8})*',
	'id'     => '[\w-]{1,100}',
);

/** @return array|WP_Error The attributes that have a value, in the order of PATTERNS. */
function choices( array $attributes ) {
	$choices = array_fill_keys( array_keys( PATTERNS ), '' );
	foreach ( $attributes as $key => $text ) {
		$name  = 0 === $key ? 'deal' : $key; // As in [american_toad 7].
		$value = tidied( $name, $text );
		if ( ! isset( PATTERNS[ $name ] ) ) {
			return refusal( 'name', is_int( $name ) ? $text : $name );
		}
		if ( '' !== $value && ! preg_match( '/^(' . PATTERNS[ $name ] . ')$/isD', $value ) ) {
			return refusal( $name, $text );
		}
		$choices[ $name ] = $value;
	}
	return array_filter( $choices, 'strlen' );
}

/** Without the curly quotes of a pasted shortcode, and spelled one way, since a game's id holds it. */
function tidied( string $name, string $text ): string {
	$text = preg_replace( '/^[\s#“”„«»‘’″]+|[\s“”«»‘’″]+$/u', '', html_entity_decode( $text ) );
	switch ( $name ) {
		case 'deal':
		case 'puzzle':
			return strtolower( preg_replace( '/(?<=\d)[,\s](?=\d{3}\b)|^0+(?=\d)/u', '', $text ) );
		case 'rules':
			return strtolower( preg_replace( '/[\s+]+/u', '+', $text ) );
		default:
			return $text;
	}
}

function refusal( string $fault, string $text ): WP_Error {
	$sentences = array(
		/* translators: %s: what the author wrote. */
		'lang' => __( '“%s” is not a language code. Codes look like de or pt-BR.', 'american-toad' ),
		/* translators: %s: what the author wrote. */
		'id'   => __( '“%s” is not an id. Use the letters a to z, digits and hyphens.', 'american-toad' ),
		/* translators: %s: what the author wrote. Leave the seven names in English. */
		'name' => __( '“%s” is not an option. The options are deal, puzzle, rules, theme, felt, lang and id.', 'american-toad' ),
	);
	return new WP_Error( $fault, sprintf( $sentences[ $fault ], mb_substr( $text, 0, 40 ) ) );
}
