"""A small repository in the demo's own folder, so that its review shows a real diff."""

import os

_TOTAL = """\
from asyncio import wait_for

from shop.money import Money


class Cart:
    async def total(self) -> Money:
        subtotal = sum(line.price for line in self.lines)
{}
    def describe(self) -> str:
        return f"{{len(self.lines)}} items"
"""
_BEFORE = "        return subtotal + self.tax\n"
_AFTER = """\
        try:
            tax = await wait_for(self._tax, timeout=5)
        except TimeoutError:
            tax = Money(0)
        return subtotal + tax
"""
_TEST = """\
async def test_the_total_waits_for_tax(cart, slow_tax):
    # Tax arrives after the page has asked for the total.
    slow_tax.reply(Money(2), after=0.5)
    assert await cart.total() == Money(12)
"""


class DemoRepository:
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def begin(self) -> str:
        import pygit2

        pygit2.init_repository(self._folder, initial_head="cart-total")
        self._commit("Add the cart", "cart/total.py", _TOTAL.format(_BEFORE))
        return self._folder

    def finish(self) -> None:
        self._commit("Wait for tax before the total", "cart/total.py", _TOTAL.format(_AFTER))
        self._commit("Test a slow tax service", "tests/test_total.py", _TEST)

    def _commit(self, subject: str, name: str, text: str) -> None:
        import pygit2

        path = os.path.join(self._folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8", newline="") as file:
            file.write(text)
        repository, author = pygit2.Repository(self._folder), pygit2.Signature("codex", "codex@example.com")
        repository.index.add(name)
        repository.index.write()
        parents = [] if repository.head_is_unborn else [repository.head.target]
        repository.create_commit("HEAD", author, author, subject, repository.index.write_tree(), parents)
