"""A very small company, and short ways to import and export it."""

# ruff: noqa: E501 - a row of a file is one line

import csv
import io

import openpyxl
import pytest

from backend.services.insight import exports
from backend.services.platform import iam
from backend.services.workflows import imports

USERS = """\
Name,Email,Role,Department,Time Zone
Ada Admin,ada@staff.test,admin,,UTC
Hana Okafor,hana@staff.test,hr_admin,,UTC
Rui Costa,rui@staff.test,recruiter,,America/Sao_Paulo
Sam Seller,sam@staff.test,recruiter,Sales,UTC
Mia Berg,mia@staff.test,hiring_manager,,Europe/Berlin
Ivo Novak,ivo@staff.test,interviewer,,UTC
Eve Exec,eve@staff.test,executive,,UTC
"""
JOBS = """\
Job ID,Title,Department,Location,Status,Openings,Opened,Recruiter,Hiring Manager,Required Skills,Salary Min,Salary Max,Currency
R-1,Backend Engineer,Engineering,Berlin,open,2,2025-01-15,rui@staff.test,mia@staff.test,Python; C++,61500,80000,EUR
R-2,Account Executive,Sales,São Paulo,on hold,1,2025-02-03,sam@staff.test,,Negotiation,,,
"""
APPLICATIONS = """\
Candidate ID,First Name,Last Name,Email,Phone,Location,Years Experience,Skills,Job ID,Source,Applied,Stage,Status,Stage Since,Rejection Reason
C-1,Zoë,O'Brien,zoe@example.org,+1 201 555 0100,São Paulo,4.5,Python; C++,R-1,Referral,2025-03-14,Interview,active,2025-04-02,
C-1,Zoë,O'Brien,zoe@example.org,+1 201 555 0100,São Paulo,4.5,Python; C++,R-2,Referral,2025-03-05,Screening,rejected,2025-03-06,Position filled
C-2,Li,van Dijk,li@example.org,,Berlin,0,C,R-2,LinkedIn,2025-02-10,Hired,hired,2025-03-20,
C-3,Noor,,,030 1234567,,,,,,,,,,
"""
INTERVIEWS = """\
Candidate Email,Job ID,Type,Start,Minutes,Interviewers,Status
zoe@example.org,R-1,Technical,2025-04-08T09:30:00+00:00,45,ivo@staff.test; mia@staff.test,completed
"""
COMPANY = {"users": USERS, "jobs": JOBS, "applications": APPLICATIONS, "interviews": INTERVIEWS}


def load(kind, content, actor=iam.SYSTEM, **options):
    content = content.encode() if isinstance(content, str) else content
    return imports.run(actor, kind, imports.Upload("file.csv", content), **options)


def refusal(kind, content, **options):
    with pytest.raises(imports.Rejected) as raised:
        load(kind, content, **options)
    return raised.value


def places(rejected):
    return [(problem.rows, problem.column) for problem in rejected.problems]


def user(name):
    return iam.actor_for_email(f"{name}@staff.test")


def exported(kind, actor=iam.SYSTEM):
    return "".join(exports.csv_lines(actor, kind))


def cells(kind, *columns, actor=iam.SYSTEM):
    rows = csv.DictReader(io.StringIO(exported(kind, actor), newline=""))
    return [tuple(exports.unescaped(row[column]) for column in columns) for row in rows]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()
