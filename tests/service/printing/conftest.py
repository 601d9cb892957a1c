from functools import cache

import pypdfium2
import pytest

from service.printing.booklet import booklet
from service.printing.choosing import select_set
from service.printing.order import Order


@pytest.fixture(scope="session")
def printed(kit):
    """The PDF for an order, made once."""

    @cache
    def made(order):
        return pypdfium2.PdfDocument(booklet(select_set(kit, order), order).pdf)

    return lambda *kit_set, **choices: made(Order.of(*kit_set, **choices))
