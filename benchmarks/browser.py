"""Times the chat in a real browser, with nothing in its cache."""

from playwright.sync_api import Page, sync_playwright

from benchmarks.results import Results


def measure(program: str, url: str, sign_in_link: str, results: Results) -> None:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        page = browser.new_page()
        page.goto(sign_in_link)
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("textbox", name="Ask a question").wait_for()
        signed_in = page.context.storage_state()
        page.close()
        for _ in range(5):
            with browser.new_context(storage_state=signed_in) as context:
                page = context.new_page()
                box = page.get_by_role("textbox", name="Ask a question")
                with results.timing("Browser: first load"):
                    page.goto(url, wait_until="commit")
                    _await(page, "textarea")
                box.fill("Who is in Screening?")
                with results.timing("Browser: first answer"):
                    box.press("Enter")
                    _await(page, "article tbody tr")


def _await(page: Page, selector: str) -> None:
    """Checks on every frame. A locator backs off between its checks, and that wait would be timed too."""
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
