name: prose
description: Check documents as a copy desk would, and annotate the lines to change.
branding:
  icon: edit-3
  color: gray-dark

inputs:
  paths:
    description: Files, folders, and globs to check, one a line.
    default: .
  changed:
    description: Report only on lines changed since this branch, tag, or commit.
    default: ""
  baseline:
    description: A baseline file, whose findings are not reported.
    default: ""
  text:
    description: Text to check in place of the paths, such as a pull request's description.
    default: ""
  voice:
    description: A voice profile, by name or file.
    default: ""
  fail-on:
    description: What fails the step, one of fail, warn, finding, and never.
    default: fail
  sarif:
    description: Save the findings to this SARIF file, in place of annotations.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.11"
        update-environment: false

    # -I keeps the files of the repository under check from being imported.
    - name: Install prose
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/prose"
        "$RUNNER_TEMP/prose/bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    # Inputs arrive as variables, so that the shell never reads a stranger's text as a command.
    - name: Check
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        CHANGED: ${{ inputs.changed }}
        BASELINE: ${{ inputs.baseline }}
        TEXT: ${{ inputs.text }}
        VOICE: ${{ inputs.voice }}
        FAIL_ON: ${{ inputs.fail-on }}
        SARIF: ${{ inputs.sarif }}
      run: |
        "$RUNNER_TEMP/prose/bin/python" -I "$GITHUB_ACTION_PATH/scripts/action.py"
