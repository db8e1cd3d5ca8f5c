from itertools import count

from backend.services.errors import Invalid
from backend.services.platform import iam, operations
from backend.services.platform.iam import Actor
from backend.services.workflows import imports, worklist

TASK = "uploads.import"
MAX_BYTES = 50 * 2**20


def start_import(
    actor: Actor, kind: imports.Kind, upload: imports.Upload, *, dry_run: bool = False
) -> operations.OperationRecord:
    iam.require(actor, imports.needs(kind))
    if not upload.content:
        raise Invalid(f"{upload.name} is empty.")
    if len(upload.content) > MAX_BYTES:
        raise Invalid(f"{upload.name} is larger than {MAX_BYTES // 2**20} MB. Split it, or use `talentflow import`.")
    title = f"{'The dry run' if dry_run else 'The import'} of {kind} from {upload.name}"
    return operations.start(actor, TASK, title, upload.content, kind=kind.value, name=upload.name, dry_run=dry_run)


def run_import(attempt: operations.Attempt) -> imports.Report:
    given, steps = attempt.arguments, count(1)

    def progress(step: str) -> None:
        # The importer names its steps without knowing how many are left, so each covers a quarter of the rest.
        attempt.report(step, int(99 * (1 - 0.75 ** next(steps))))

    upload = imports.Upload(given["name"], attempt.content)
    try:
        report = imports.run(attempt.actor, given["kind"], upload, dry_run=given["dry_run"], progress=progress)
    except Invalid as refusal:
        raise Invalid(_for_a_browser(refusal)) from None
    if not report.dry_run:
        worklist.sweep_soon()
    return report


def _for_a_browser(refusal: Invalid) -> str:
    """The importer advises options of its command, and an upload has none."""
    message = str(refusal)
    if isinstance(refusal, imports.Rejected) and refusal.advice:
        advice = "Correct the file and upload it again. `talentflow import` can also map another system's words."
        message = message.removesuffix(refusal.advice) + advice
    if " --" in message:
        message += "\nAn upload takes no such option. Correct the file, or use `talentflow import` on the server."
    return message
