"""The starter kit's PDF, with the categories named as they are on every screen."""

from annotations import Category, Pack
from service.printing.booklet import Booklet, make_booklet
from service.printing.order import Order
from service.scoring.reasons import category_name


def booklet(starter: Pack, order: Order) -> Booklet:
    return make_booklet(starter, order, {each: category_name(each, order.language) for each in Category})
