export const HELP = `changelens reads changelogs, and says which changes break something.

Usage
  changelens upgrade [FILE…]          What changes between two versions, most urgent first
  changelens parse [FILE…]            Every release and its entries
  changelens notes [FILE] [VERSION]   One release's Markdown; by default the latest
  changelens classify [FILE | NOTE]   One note's kind, and whether it breaks something

  With no FILE, or with -, it reads standard input. VERSION=FILE names the version of a
  file that has no release heading.

Options of upgrade
  --from VERSION      The version you have: v1.29.3, or 1.29 for 1.29.0
  --to VERSION        The version you want: 1.32 is the latest 1.32.x. Default: the latest
  --uses FILE…        Your manifests, command lines or code; takes all files up to the next option
  --package NAME      The package to follow, where the headings name several
  --max-length N      Keep Markdown to N characters, leaving out the least urgent notes

Filters of upgrade and parse. Values of one filter combine with OR, different filters with AND.
  --kind KIND,…       feature, fix, change, deprecation, removal, security, performance, docs,
                      dependency, chore
  --breaking          Declared or likely breaking
  --security          Fixes or discloses a vulnerability
  --sig SIG,…   --scope SCOPE,…   --author HANDLE,…
  --words WORDS       All of these words are in the note

Other options
  --json, --markdown  Write JSON or Markdown instead of text
  --fail-on WHAT,…    Exit with 1 if a listed note is breaking, security or touches (your files)
  --repository REPO   owner/name or a URL, to give a bare #123 its address
  -h, --help          -v, --version

Exit status
  0 done   1 --fail-on matched   2 wrong usage   3 unreadable input   4 unknown version
  5 --fail-on did not match, but the sources do not cover the range

Examples
  changelens upgrade CHANGELOG-1.3*.md --from 1.30.4 --to 1.32 --uses manifests/*.yaml
  changelens upgrade CHANGELOG.md --from 2.4 --markdown --max-length 65000 --fail-on breaking
  changelens parse CHANGELOG.md --kind removal,deprecation --json
  changelens notes CHANGELOG.md v2.1.0 | gh release create v2.1.0 --notes-file -
  changelens classify "Drop support for Node 18"
`;
