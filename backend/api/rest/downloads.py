from collections.abc import Iterable
from itertools import batched, chain

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header


def csv_response(name: str, lines: Iterable[str]) -> StreamingHttpResponse:
    chunks = map("".join, batched(chain(["\ufeff"], lines), 500))  # without the mark, Excel misreads accents
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.csv")}
    return StreamingHttpResponse(chunks, content_type="text/csv; charset=utf-8", headers=headers)
