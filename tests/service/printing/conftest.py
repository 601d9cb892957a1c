from functools import cache

import pypdfium2
import pytest

from annotations.kit.printing.order import Order
from service.printing import booklet


@pytest.fixture(scope="session")
def printed(kit):
    """The PDF for an order, made once."""

    @cache
    def printed(*kit_set, **choices):
        return pypdfium2.PdfDocument(booklet(kit, Order.of(*kit_set, **choices)).pdf)

    return printed
