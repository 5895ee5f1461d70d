"""From rules and characters to pages: views make plain blocks, Jinja makes HTML, and WeasyPrint makes the PDF."""
