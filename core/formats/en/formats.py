# The site's English is British, and Django's is American.
FIRST_DAY_OF_WEEK = 1
