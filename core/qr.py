import segno
from django.utils.safestring import SafeString


def qr_svg(link: str) -> SafeString:
    """An `<svg>` that fills its box. It is dark on white in either theme, as cameras need."""
    return SafeString(segno.make_qr(link).svg_inline(omitsize=True, dark="#20143b", light="#fff"))
