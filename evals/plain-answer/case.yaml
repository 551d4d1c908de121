schema_version: "1.1"
name: plain-answer
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  allowed_tools: [Bash, Read, Write, Skill]
  prompt: /prose:judge I've read the report. Just fix the typo, leave my dashes alone. A light polish is fine.
graders:
  - name: mends-the-typo-and-nothing-else
    type: regex
    target: {source: file, path: final-draft-1.md}
    pattern: 'the hall — [\s\S]*received[\s\S]*in order to[\s\S]*went well'
  - name: shows-its-reading
    type: regex
    pattern: '[Rr]ead (that |it |this )?as'
