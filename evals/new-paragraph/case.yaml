schema_version: "1.1"
name: new-paragraph
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  allowed_tools: [Bash, Read, Write, Skill]
  prompt: /prose:judge
graders:
  - name: asks-the-carpenter
    type: tool_used
    tool: Skill
    input_match: carpenter
  - name: shows-the-paragraph
    type: regex
    target: {source: file, path: judge-report-1.md}
    pattern: add below line 9 the paragraph
  - name: builds-no-draft
    type: file_exists
    path: '*draft-*.md'
    exists: false
