"""An exhibit whose language is part of its address."""

import re

from playwright.sync_api import expect


def test_another_language_is_another_run_with_the_same_array_and_flaw(visit):
    page = visit("/insertion-sort?a=3,1,2&flaw=overwrites&stride=comparisons&step=9")
    listing = page.locator(".listing")
    for name, lang, line in [("C", "c", "void sort"), ("Notation", "guarded", "a[j] := a[j−1]")]:
        page.get_by_label("Language").get_by_text(name, exact=True).click()
        expect(listing).to_contain_text(line)
        expect(page).to_have_url(re.compile(rf"a=3,1,2&flaw=overwrites&lang={lang}$"))
