//! Reads import statements, and gives each imported name its module and its alias.

use alloc::vec::Vec;

use super::scope::Scope;
use super::tokens::{Token, TokenKind, Tokens};
use super::uses::{DEFAULT_EXPORT, Id, Role};
use crate::usage::family::Family;
use crate::usage::package::Tie;
use crate::usage::package::without_major;

/// Longer paths are cut short, which bounds the work for each.
const MAX_SEGMENTS: usize = 12;

/// Reads the import that starts at the next token, and says whether there is one.
pub(super) fn read_import<'a>(tokens: &mut Tokens<'a>, scope: &mut Scope<'a, '_>) -> bool {
    let (keyword, next) = (tokens.peek(0), tokens.peek(1));
    let read = match (scope.family, keyword.text) {
        (Family::JavaScript, "import") if !next.is_mark(b"(.") => read_ecmascript,
        (Family::JavaScript, "export") if next.is_mark(b"{*") => read_ecmascript,
        (Family::Go, "import") => read_go,
        (Family::Python, "from" | "import") if keyword.indent.is_some() => read_paths,
        (Family::Rust | Family::Php, "use") | (Family::Java, "import" | "using") if !next.is("(") => {
            read_paths
        }
        _ => return false,
    };
    tokens.take();
    read(tokens, scope);
    true
}

/// The uses for a module that a string names; the last of them.
pub(super) fn add_module<'a>(scope: &mut Scope<'a, '_>, path: Token<'a>) -> Id {
    let segments: Vec<&str> = path.text.split('/').take(MAX_SEGMENTS).collect();
    let is_local = path.text.starts_with(['.', '/', '~', '#']) || path.text.starts_with("@/");
    let tie = if is_local { Tie::Local } else { scope.package.tie_of_module(&segments, scope.family) };
    let id = add_path(scope, &segments, path.line, tie);
    scope.uses[id].value = path.text;
    id
}

fn add_path<'a>(scope: &mut Scope<'a, '_>, segments: &[&'a str], line: u32, tie: Tie) -> Id {
    let mut via = None;
    for segment in segments {
        let id = scope.uses.add(segment, Role::Import, line, None);
        (scope.uses[id].via, scope.uses[id].tie) = (via, tie);
        via = Some(id);
    }
    via.unwrap_or_default()
}

/// `a, { b, c as d }, * as e from "module"`
fn read_ecmascript<'a>(tokens: &mut Tokens<'a>, scope: &mut Scope<'a, '_>) {
    let (mut names, mut in_braces) = (Vec::new(), false);
    loop {
        let token = tokens.peek(0);
        let is_name = token.kind == TokenKind::Word && !token.is_any(&["type", "from"]) || token.is("*");
        if !is_name && !token.is_any(&["{", "}", ",", "type", "from"]) {
            break;
        }
        tokens.take();
        if token.is("}") && !tokens.peek(0).is("from") {
            return;
        }
        in_braces |= token.is("{");
        if is_name {
            let alias = if tokens.eat("as") { tokens.take() } else { token };
            let text = if in_braces || token.is("*") { token.text } else { DEFAULT_EXPORT };
            names.push((Token { text, ..token }, alias.text));
        }
    }
    // TypeScript's `import a = require("module")`.
    if tokens.eat("=") && tokens.eat("require") {
        tokens.eat("(");
    }
    let Some(path) = tokens.take_if(TokenKind::Text) else { return };
    let module = add_module(scope, path);
    for (name, alias) in names {
        let id = if name.is("*") { module } else { scope.add_member(name, module, Role::Import) };
        scope.bind_import(alias, id);
    }
}

/// `alias "path"`, alone or several in brackets.
fn read_go<'a>(tokens: &mut Tokens<'a>, scope: &mut Scope<'a, '_>) {
    let is_list = tokens.eat("(");
    loop {
        scope.has_glob |= tokens.eat(".");
        let alias = tokens.take_if(TokenKind::Word);
        let Some(path) = tokens.take_if(TokenKind::Text) else { break };
        let id = add_module(scope, path);
        let last = without_major(path.text).rsplit('/').next().unwrap_or_default();
        let name = last.trim_start_matches("go-").split(['.', '-']).next().unwrap_or(last);
        scope.bind(alias.map_or(name, |alias| alias.text), id);
        if !is_list {
            return;
        }
    }
    tokens.eat(")");
}

/// `a::b::{c, d as e}`, `a.b as c, d` and `a.b import (c, d as e)`.
fn read_paths<'a>(tokens: &mut Tokens<'a>, scope: &mut Scope<'a, '_>) {
    let binds_root = scope.family == Family::Python && tokens.peek(-1).is("import");
    let mut is_local = false;
    let (mut path, mut lists) = (Vec::<Token<'a>>::new(), Vec::new());
    // The length of the path that Python's `from` gives to every name.
    let mut shared = 0;
    loop {
        let token = tokens.peek(0);
        let is_continued = !lists.is_empty() || tokens.peek(-1).is("\\");
        let ends = token.kind == TokenKind::End || token.is(";") || token.indent.is_some() && !is_continued;
        if ends || token.is_any(&[",", "}", ")", "as"]) {
            let start = lists.last().copied().unwrap_or(shared);
            let alias = (!ends && tokens.eat("as")).then(|| tokens.peek(0).text);
            if path.len() > start {
                add_import(scope, &path, alias, is_local, binds_root);
            }
            path.truncate(start);
        }
        if ends {
            return;
        }
        tokens.take();
        match token.text {
            "{" | "(" => lists.push(path.len()),
            "}" | ")" => path.truncate(lists.pop().and(lists.last().copied()).unwrap_or(0)),
            "import" => shared = path.len(),
            "." | ".." if path.is_empty() => is_local = true,
            "as" | "static" | "function" => {}
            _ if (token.kind == TokenKind::Word || token.is("*")) && path.len() < MAX_SEGMENTS => {
                path.push(token)
            }
            _ => {}
        }
    }
}

fn add_import<'a>(
    scope: &mut Scope<'a, '_>,
    path: &[Token<'a>],
    alias: Option<&'a str>,
    local: bool,
    root: bool,
) {
    let Some((&last, modules)) = path.split_last() else { return };
    let segments: Vec<&str> = path.iter().map(|token| token.text).collect();
    let tie = if local || scope.is_local_module(segments[0]) {
        Tie::Local
    } else {
        scope.package.tie_of_module(&segments, scope.family)
    };
    let first = scope.uses.list.len();
    let id = if modules.is_empty() {
        add_path(scope, &segments, last.line, tie)
    } else {
        let module = add_path(scope, &segments[..modules.len()], path[0].line, tie);
        if last.is("self") {
            return scope.bind(alias.unwrap_or(scope.uses[module].name), module);
        }
        scope.add_member(last, module, Role::Import)
    };
    // Other languages see the names of a whole namespace once it is imported.
    scope.has_glob |= tie != Tie::Other && (last.is("*") || scope.family == Family::Java);
    match alias {
        None if root => scope.bind(segments[0], first),
        _ => scope.bind_import(alias.unwrap_or(last.text), id),
    }
}
