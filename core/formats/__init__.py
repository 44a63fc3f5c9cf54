"""Where the site differs from Django's formats for a locale."""
