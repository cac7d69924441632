//! Vulnerabilities, from the wording alone.

use changelens::{Basis, classify, parse};

#[test]
fn finds_ids_and_vulnerability_wording() {
    for (note, evidence) in [
        ("Update zlib for CVE-2031-12345", "CVE-2031-12345"),
        ("Close a timing side-channel in `compare`", "side-channel"),
        ("Mitigate a side channel in the signer", "side channel"),
        ("Fix a vulnerability in the uploader, cve-2031-1234.", "cve-2031-1234"),
        ("Escape titles (GHSA-2222-3333-4444)", "GHSA-2222-3333-4444"),
        ("Update `time` because of RUSTSEC-2031-0001", "RUSTSEC-2031-0001"),
        ("Escape titles, see https://example.com/advisories/CVE-2031-12345 for more", "CVE-2031-12345"),
        ("Fix a vulnerability in the uploader", "vulnerability"),
        ("Fixed XSS in link titles", "XSS"),
        ("Fixed SQL injection in the search box", "SQL injection"),
        ("Prevent path traversal when unpacking", "path traversal"),
        ("Deep nesting could cause a denial of service", "denial of service"),
        ("Fix a use-after-free in the decoder", "use-after-free"),
        ("Fix a heap overflow in the decoder", "heap overflow"),
        ("An attacker could read other users' drafts", "attacker"),
        ("Rebuild the image to pick up security fixes", "security fixes"),
        ("Stop leaking passwords to the log", "leaking passwords"),
        ("Fixed an authentication bypass", "authentication bypass"),
        ("Fix an out-of-bounds read in the decoder", "out-of-bounds read"),
        ("Fix DoS via large headers", "DoS"),
        ("Fix catastrophic backtracking in the date pattern", "catastrophic backtracking"),
        ("Fix a sandbox escape", "sandbox escape"),
        ("Prevent unauthorized access to drafts", "unauthorized access"),
        ("A crafted archive could write outside its folder", "crafted"),
        ("Don't log the API token", "log the API token"),
        ("Redact credentials from errors", "Redact credentials"),
    ] {
        let got = classify(note).unwrap().0;
        let got = (got.security, got.security_basis, got.security_evidence.as_deref());
        assert_eq!(got, (true, Some(Basis::Wording), Some(evidence)), "{note}");
    }
}

#[test]
fn leaves_other_mentions_of_security_alone() {
    for note in [
        "Add `securityContext` to the chart",
        "Send progress over a side-channel",
        "Open a side channel for the logs",
        "Fixed the securityContext of the init container",
        "Allow a security group for each load balancer",
        "Promote Pod Security admission to GA",
        "Set `allowPrivilegeEscalation` on the sidecar",
        "Add a vulnerability scanner to the build",
        "Add CSRF token helpers",
        "Support dependency injection",
        "Fix a memory leak in the token cache",
        "Fix text overflow in narrow columns",
        "Speed up directory traversal",
        "Update the terms of service",
        "Add a flag to bypass authentication in local runs",
        "Document how to report a vulnerability",
        "Older releases are not vulnerable",
        "Read DOS line endings",
        "Allow an arbitrary file as the template",
        "Add an option to redact passwords",
        "Don't log timing information",
        "Parse ids of the form CVE-YYYY-NNNN",
    ] {
        let got = classify(note).unwrap().0;
        assert_eq!((got.security, got.security_evidence), (false, None), "{note}");
    }
}

#[test]
fn security_is_independent_of_the_heading() {
    let text =
        "## 1.0.0\n### Dependencies\n- Update zlib for CVE-2031-12345\n### Security\n- Escape titles\n";
    let changelog = parse(text).unwrap();
    let bases: Vec<_> =
        changelog.releases[0].entries.iter().map(|it| it.classification.security_basis).collect();
    assert_eq!(bases, [Some(Basis::Wording), Some(Basis::Heading)]);
}
