title: Emoji as decoration
category: ai_patterns
humanizer: 18
unslop: 18
severity: high
detector: tells.emoji.decoration
why: An emoji on a heading or a bullet adds nothing to the words, and a screen reader reads its whole name aloud.
advice: Cut the emoji.
examples:
  flag:
    - "## «🚀» Getting started"
    - "## Getting started «✨»"
    - "- «✅» It is fast\n- «⚠️» It is new"
    - "«💡» **Tip:** save the file first."
    - "- «👩‍💻» For the people who code"
  allow:
    - "- ✅ Export to a file\n- ⏳ Import from one"
    - We shipped it at last 🎉 and went home.
    - "| Feature | Free |\n|---|---|\n| Export to a file | ✅ |"
    - "## Acme™ and the © sign"
    - "- → moves to the next page"
    - "- 🙂 is the code point for a smile"
