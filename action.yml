name: changelens
description: Shows which release notes of a dependency update affect your code, and on which lines.
branding:
  icon: search
  color: purple

inputs:
  fail-on:
    description: Fail on any of affected, requirements, breaking and security, with commas between. By default it only reports.
  allow-missing:
    description: Let fail-on pass although some notes could not be found.
    default: "false"
  baseline:
    description: The file of notes and warnings that you have accepted.
  uses:
    description: Your code, with one file, directory or pattern on each line. By default, the whole project.
  notes:
    description: Notes that cannot be found, with one NAME=FILE or NAME=URL on each line.
  base:
    description: The commit to compare with. By default, the base of the pull request, or the commit before the push.
  comment:
    description: Keep one comment on the pull request up to date. This needs the permission pull-requests write.
    default: "true"
  working-directory:
    description: The project's directory. The other paths are relative to it.
    default: .
  token:
    description: Reads release notes from GitHub, and writes the comment.
    default: ${{ github.token }}
  package:
    description: A built changelens to install, as npm names it, such as a tarball. By default, the action builds its own source.

outputs:
  status:
    description: The exit status of changelens deps.
    value: ${{ steps.review.outputs.status }}

# Inputs reach the scripts only as environment variables, so that no shell reads them as code.
runs:
  using: composite
  steps:
    - id: install
      name: Get changelens
      shell: bash
      env:
        PACKAGE: ${{ inputs.package }}
      run: |
        root=$GITHUB_ACTION_PATH
        if [ -n "$PACKAGE" ]; then
          npm install --prefix "$RUNNER_TEMP/changelens" --ignore-scripts --no-audit --no-fund -- "$PACKAGE"
          root=$RUNNER_TEMP/changelens/node_modules/changelens
        elif [ ! -f "$root/pkg/dist/cli.js" ]; then
          (cd "$root" && npm run build -- --quick wasm package)
        fi
        echo "cli=$root/pkg/dist/cli.js" >> "$GITHUB_OUTPUT"

    - id: review
      name: Review the update
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CLI: ${{ steps.install.outputs.cli }}
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_ALLOW_MISSING: ${{ inputs.allow-missing }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_NOTES: ${{ inputs.notes }}
        INPUT_USES: ${{ inputs.uses }}
      run: node "$CLI" action
