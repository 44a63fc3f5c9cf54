# As browsers write it, so that a script and its page agree.
THOUSAND_SEPARATOR = "."
