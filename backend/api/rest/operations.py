"""Long work that the caller waits for."""

from uuid import UUID

from ninja import File, Form, Query, Router, Status, UploadedFile

from backend.api.authentication import Request
from backend.api.rest.paging import Window
from backend.services.errors import Invalid
from backend.services.platform import operations
from backend.services.platform.operations import OperationRecord
from backend.services.records import Page
from backend.services.workflows import imports, uploads

router = Router(tags=["Operations"])


@router.post("/imports/{kind}", response={202: OperationRecord})
def start_import(
    request: Request, kind: imports.Kind, file: File[UploadedFile], dry_run: Form[bool] = False
) -> Status[OperationRecord]:
    """Import a CSV or XLSX file of up to 50 MB, all or nothing. The operation's result is the importer's report."""
    if request.GET:  # an ignored `?dry_run=true` would import for real
        raise Invalid("This takes no query parameters. Send dry_run as a field of the form.")
    upload = imports.Upload(file.name or "The file", file.read())
    return Status(202, uploads.start_import(request.auth, kind, upload, dry_run=dry_run))


@router.get("/operations", response=Page[OperationRecord])
def list_operations(request: Request, query: Query[Window]) -> Page[OperationRecord]:
    return operations.recent(request.auth, limit=query.limit, offset=query.offset)


@router.get("/operations/{id}", response=OperationRecord)
def get_operation(request: Request, id: UUID) -> OperationRecord:
    return operations.get(request.auth, id)


@router.post("/operations/{id}/cancel", response=OperationRecord)
def cancel_operation(request: Request, id: UUID) -> OperationRecord:
    return operations.cancel(request.auth, id)


@router.post("/operations/{id}/retry", response=OperationRecord)
def retry_operation(request: Request, id: UUID) -> OperationRecord:
    return operations.retry(request.auth, id)
