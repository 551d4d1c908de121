schema_version: "1.1"
name: next-role
context:
  scaffold_script: scaffold.sh
execution:
  max_turns: 20
  allowed_tools: [Bash, Read, Write, Skill]
  prompt: Can you help me get on with my piece about backups?
graders:
  - name: files-an-outline
    type: file_exists
    path: backups/outline-1.md
  - name: takes-one-role
    type: file_exists
    path: backups/draft-1.md
    exists: false
  - name: names-the-role
    type: llm
    focus: trace
    criteria: PASS if the assistant tells the user that the Architect comes next before it writes an outline.
