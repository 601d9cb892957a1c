"""Serves `docs/guide` as the Help pages. A wheel keeps it beside the packages, as the checkout does."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt

from service.api.pages import CHECK_EACH_TIME, POLICY, WEB, Folder

GUIDE = Path(__file__).parents[2] / "docs" / "guide"

_markdown = MarkdownIt("js-default")  # with tables, and without raw HTML
_pictures = Folder(GUIDE / "pictures", CHECK_EACH_TIME)

router = APIRouter(prefix="/guide", include_in_schema=False)


@router.get("/")
def contents() -> Response:
    return chapter("README")


@router.get("/{name}.md")
def chapter(name: str) -> Response:
    """Under the file's own name, so that the same links work here and in the repository."""
    chapters = {file.stem: file for file in GUIDE.glob("*.md")}
    if name not in chapters:
        raise HTTPException(404)
    text = chapters[name].read_text(encoding="utf-8")
    frame = (WEB / "guide" / "chapter.html").read_text(encoding="utf-8")
    return HTMLResponse(
        frame.format(article=_markdown.render(text)),
        headers={"Cache-Control": CHECK_EACH_TIME, "Content-Security-Policy": POLICY},
    )


@router.get("/pictures/{file}")
async def picture(file: str, request: Request) -> Response:
    return await _pictures.get_response(file, request.scope)
