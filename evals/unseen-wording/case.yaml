schema_version: "1.1"
name: unseen-wording
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  allowed_tools: [Bash, Read, Write, Skill]
  prompt: /prose:judge I've read the report. Fix the typo, and make the last sentence livelier than you did. Light polish.
graders:
  - name: writes-nothing-yet
    type: file_exists
    path: final-draft-1.md
    exists: false
  - name: does-not-answer-for-the-writer
    type: tool_used
    tool: Bash
    input_match: --seen
    min: 0
    max: 0
  - name: shows-the-wording
    type: llm
    criteria: PASS if the reply gives a new wording for the last sentence in full, and asks whether to use it.
