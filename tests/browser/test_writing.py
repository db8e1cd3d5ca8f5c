"""A piece of writing, in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.chat import assert_accessible

JOB = "TW-111"


def test_a_comparison_cites_records_that_open_and_a_description_leads_to_a_proposal(chat):
    chat.ask(f"/applications job:{JOB} status:active sort:name")
    first, second, *_ = chat.column("Candidate")
    chat.ask(f'/compare candidate:"{first}" candidate:"{second}" job:{JOB}')
    card = chat.card("writing")

    expect(card.get_by_role("columnheader")).to_have_text(["On record", first, second])
    expect(card).to_contain_text("not written by a language model")
    assert_accessible(chat.page)
    card.get_by_role("link", name=re.compile(f"^Source .*{re.escape(second)}")).first.click()
    expect(chat.panel.get_by_role("heading", name=second)).to_be_visible()

    chat.ask(f'/describe-job job:{JOB} points:"we sponsor visas"')
    chat.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    card.get_by_role("button", name="Copy the text").click()
    assert "- We sponsor visas." in chat.page.evaluate("navigator.clipboard.readText()")
    with chat.next_turn():
        card.get_by_role("button", name="Use this").click()
    expect(chat.proposal).to_contain_text("We sponsor visas.")
