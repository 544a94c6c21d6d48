<?php
/**
 * Plugin Name:       American Toad
 * Description:       A two-deck solitaire for your posts, as a block or as the [american_toad] shortcode. It calls no other site.
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       american-toad
 */

namespace AmericanToad;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/choices.php';

add_action( 'init', __NAMESPACE__ . '\register' );
add_filter(
	'load_script_translation_file',
	fn( $file, $handle ) => 'american-toad-editor' === $handle ? catalog( 'json' ) : $file,
	10,
	2
);

// Cloudflare's Rocket Loader leaves such a script alone.
add_filter(
	'script_loader_tag',
	fn( $tag, $handle ) => 'american-toad' === $handle ? str_replace( '<script ', '<script data-cfasync="false" ', $tag ) : $tag,
	10,
	2
);

function register(): void {
	load_textdomain( 'american-toad', catalog( 'mo' ) );

	wp_register_script( 'american-toad', game_url( 'embed.js' ), array(), filemtime( __DIR__ . '/game/embed.js' ), true );
	wp_register_script(
		'american-toad-editor',
		plugins_url( 'editor.js', __FILE__ ),
		array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' ),
		filemtime( __DIR__ . '/editor.js' ),
		true
	);
	wp_localize_script(
		'american-toad-editor',
		'americanToad',
		array(
			'poster'    => game_url( 'embed.html' ),
			'languages' => wp_json_file_decode( __DIR__ . '/languages/names.json' ),
		)
	);
	wp_set_script_translations( 'american-toad-editor', 'american-toad' );

	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_shortcode( 'american_toad', __NAMESPACE__ . '\render_shortcode' );
}

/** One catalog serves every regional form of its language. */
function catalog( string $ending ): string {
	return sprintf( '%s/languages/%s.%s', __DIR__, strtok( determine_locale(), '_' ), $ending );
}

/** Readers' saved games belong to this folder's address, so it must never hold a version. */
function game_url( string $file ): string {
	return plugins_url( "game/$file", __FILE__ );
}

function render_block( array $attributes ): string {
	$game = render( array_intersect_key( $attributes, PATTERNS ) );
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), $game );
}

/** @param array|string $attributes Empty text, if there are none. */
function render_shortcode( $attributes ): string {
	return sprintf( '<div class="wp-block-american-toad-game">%s</div>', render( $attributes ?: array() ) );
}

/** The post holds none of this HTML, so its author needs no right to publish scripts. */
function render( array $attributes ): string {
	$choices = choices( $attributes );
	if ( is_wp_error( $choices ) ) {
		return sprintf( '<p><strong>American Toad:</strong> %s</p>', esc_html( $choices->get_error_message() ) );
	}

	$fragment = http_build_query( array_diff_key( $choices, array( 'id' => true ) ), '', '&' );
	$link     = sprintf(
		'<a href="%s">%s</a>',
		esc_url( game_url( 'index.html' ) . ( $fragment ? "#$fragment" : '' ) ),
		esc_html__( 'Play American Toad solitaire', 'american-toad' )
	);
	if ( is_feed() ) {
		return $link;
	}

	wp_enqueue_script( 'american-toad' );
	$html = sprintf( '<american-toad src="%s"', esc_url( game_url( '' ) ) );
	foreach ( $choices + array( 'id' => stable_id( $choices ) ) as $name => $value ) {
		$html .= sprintf( ' %s="%s"', $name, esc_attr( $value ) );
	}
	return "$html>$link</american-toad>";
}

/** The same on every page that shows the post, and after edits to the rest of it. */
function stable_id( array $choices ): string {
	static $uses = array();

	$post = doing_filter( 'the_content' ) ? get_the_ID() : 0; // A widget belongs to no post.
	$game = http_build_query( array_diff_key( $choices, array_flip( array( 'lang', 'theme', 'felt' ) ) ), '', '-' );
	$id   = sanitize_key( "american-toad-$post-$game" );

	// Other plugins render a post more than once, so twins are counted afresh each time.
	$pass                 = $post ? did_filter( 'the_content' ) : 0;
	$uses[ $pass ][ $id ] = ( $uses[ $pass ][ $id ] ?? 0 ) + 1;
	return "$id-{$uses[ $pass ][ $id ]}";
}
