"""`wizordle join`: a seat in a site's custom room or party, through its public calls and sockets."""
