const CHANGELOG = `# Changelog 🐛

## 2.0.0 - 2024-03-01

### Removed

- **BREAKING:** Removed the \`--legacy-port\` flag, TICKET-7 (#12)

## 1.0.0 - 2024-01-15

- Fixed a crash when the café’s name is empty
`;

/** Calls the package with options, with a mistake, and again after it; gives the results as one string. */
export function use({ parse, classify, upgrade }) {
  const refPatterns = [{ pattern: /TICKET-\d+/, url: "https://example.com/$0" }];
  const results = [parse(CHANGELOG, { refPatterns })];
  try {
    parse(CHANGELOG, { releasePattern: "(" });
  } catch (error) {
    results.push(error.message);
  }
  results.push(classify("feat: add a --dry-run flag"));
  results.push(upgrade(CHANGELOG, { from: "1.0.0", uses: "--legacy-port=80" }));
  return JSON.stringify(results);
}
