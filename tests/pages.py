import re


def without_tokens(page: str) -> str:
    """A form's CSRF token is masked anew each time that it is drawn."""
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page)
