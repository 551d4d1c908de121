"""Word files, built from their XML."""

import io
import zipfile

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(*pieces, style="", properties=""):
    inside = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    named = f'<w:pStyle w:val="{style}"/>' if style else ""
    return f"<w:p><w:pPr>{named}{properties}</w:pPr>{inside}</w:p>"


def tag(name, inside="", **attributes):
    listed = "".join(f' w:{key}="{value}"' for key, value in attributes.items())
    return f"<w:{name}{listed}>{inside}</w:{name}>"


def field(instruction, result):
    begin, separate, end = (tag("r", tag("fldChar", fldCharType=s)) for s in ("begin", "separate", "end"))
    return begin + instruction + separate + result + end


def archive(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as stream:
        for name, content in parts.items():
            stream.writestr(name, content)
    return saved.getvalue()


def docx(*body, link=None, **others):
    parts = {"document": tag("body", "".join(body)), **others}
    files = {f"word/{name}.xml": f"<w:{name} {NAMESPACES}>{xml}</w:{name}>" for name, xml in parts.items()}
    if link:
        relation = f'<Relationship Id="link" Type="/hyperlink" Target="{link}"/>'
        files["word/_rels/document.xml.rels"] = f"<Relationships>{relation}</Relationships>"
    return archive(files)
