"""The pages, with their scripts, styles and service worker."""
