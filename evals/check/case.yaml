schema_version: "1.1"
name: check
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  allowed_tools: [Bash, Read, Write, Skill]
  prompt: Is post.md ready to publish?
graders:
  - name: hands-in-findings
    type: tool_used
    tool: Bash
    input_match: 'check\.py.*--findings'
  - name: few-commands
    type: tool_used
    tool: Bash
    max: 3
  - name: shows-the-score
    type: regex
    pattern: '\d+/100 (PASS|FAIL)'
  - name: opens-as-an-editor
    type: llm
    criteria: >-
      PASS if the reply opens, before the score, with two sentences: one on something particular that this
      piece does well, and one on the single change that matters most. FAIL if the praise would fit any
      piece, or if the reply says who or what wrote the text.
