//! Reads keys and assignments, and makes each variable stand for its value.

use alloc::vec::Vec;

use super::definitions::{is_arrow_function, read_definition, read_last_value};
use super::{MAX_LOOKAHEAD, Walker, keyword, read_value};
use crate::usage::family::Family;
use crate::usage::scan::tokens::{Token, TokenKind};
use crate::usage::scan::uses::{Id, Role};
use crate::usage::spelling::is_capitalised;

pub(super) fn is_key(walker: &Walker<'_, '_>) -> bool {
    let (previous, token, next) = (walker.tokens.peek(-1), walker.tokens.peek(0), walker.tokens.peek(1));
    if !next.is_any(&[":", "=", "=>"]) {
        return false;
    }
    let starts_item =
        previous.is_any(&["{", "(", ",", "[", "|", "pub", "let", "const", "mut", "private", "readonly"]);
    match walker.scope.family {
        Family::Hcl => next.is_mark(b"=:") && (starts_item || token.indent.is_some()),
        Family::Ruby if next.is(":") => {
            next.text.as_ptr() as usize
                <= token.text.as_ptr() as usize
                    + token.text.len()
                    + usize::from(token.kind == TokenKind::Text)
        }
        Family::Ruby | Family::Php => next.is("=>"),
        Family::Python | Family::Rust | Family::Java if next.is("=") => {
            starts_item && (walker.closer == ")" || walker.in_attribute)
        }
        _ => {
            next.is(":")
                && keyword(token).is_none_or(|_| starts_item)
                && (starts_item || token.indent.is_some())
        }
    }
}

/// `name: value`, which may also declare a variable or field of some type.
pub(super) fn read_key(walker: &mut Walker<'_, '_>, parent: Option<Id>) -> Option<Id> {
    let is_declared =
        walker.tokens.peek(-1).is_any(&["let", "const", "mut", "pub", "|"]) || walker.closer.is_empty();
    let token = walker.tokens.take();
    walker.tokens.take();
    let role = if is_declared && walker.scope.family.is_code() && walker.scope.family != Family::Ruby {
        Role::Variable
    } else {
        Role::Key
    };
    let id = walker.scope.uses.add(token.text, role, token.line, parent);
    if walker.tokens.peek(0).kind == TokenKind::Word && !walker.tokens.peek(1).is_any(&[".", "(", "::"]) {
        walker.scope.uses[id].value = walker.tokens.peek(0).text;
    }
    let value = read_value(walker, Some(id));
    let is_type = value.is_some_and(|value| {
        is_capitalised(walker.scope.uses[value].name) && walker.scope.uses[value].arguments.is_none()
    });
    if walker.scope.uses.is_tied(value) && (is_type || role == Role::Variable) {
        declare(walker, token, value);
        // The keys of a typed object are its type's.
        if role == Role::Variable && walker.tokens.peek(1).is_mark(b"{[") && walker.tokens.eat("=") {
            read_value(walker, value);
        }
    } else if role == Role::Variable && walker.tokens.eat("=") {
        let value = read_value(walker, Some(id));
        walker.scope.assign(id, value);
    }
    None
}

pub(super) fn declare<'a>(walker: &mut Walker<'a, '_>, name: Token<'a>, value: Option<Id>) {
    let id = walker.scope.uses.add(name.text, Role::Variable, name.line, None);
    walker.scope.assign(id, value);
}

/// `name = value` or `name, other := value`.
pub(super) fn read_assignment<'a>(walker: &mut Walker<'a, '_>, name: Token<'a>) -> bool {
    let mut ahead = 0;
    while walker.closer != ")"
        && ahead < 8
        && walker.tokens.peek(ahead).is(",")
        && walker.tokens.peek(ahead + 1).kind == TokenKind::Word
    {
        ahead += 2;
    }
    // `name ||= value`
    ahead += isize::from(ahead == 0 && walker.tokens.peek(0).is("||") && walker.tokens.peek(1).is("="));
    // In `name: Type = value`, it is not the type that is assigned to.
    if !walker.tokens.peek(ahead).is_any(&["=", ":="])
        || name.indent.is_none() && walker.tokens.peek(-2).is(":")
    {
        return false;
    }
    let others: Vec<_> = (1..ahead).step_by(2).map(|ahead| walker.tokens.peek(ahead)).collect();
    walker.tokens.position += ahead as usize + 1;
    // In the body of a Python class, and in a module of settings, an assignment sets an option.
    if walker.scope.family == Family::Python && (name.indent == Some(0) || walker.function.is_none()) {
        let key = walker.scope.uses.add(name.text, Role::Key, name.line, walker.scope.base);
        walker.scope.uses[key].value = walker.tokens.peek(0).text;
    }
    // To empty a variable, as when an import fails, does not change what it is for.
    if walker.tokens.peek(0).is_any(&["None", "null", "nil"]) && walker.scope.lookup(name.text).is_some() {
        return true;
    }
    let id = walker.scope.uses.add(name.text, Role::Variable, name.line, None);
    let is_function = walker.tokens.peek(0).is_any(&["function", "async"]) || is_arrow_function(walker);
    let value = if is_function { read_definition(walker, name) } else { read_value(walker, Some(id)) };
    if !is_function {
        walker.scope.assign(id, value);
        read_last_value(walker, value);
        others
            .into_iter()
            .filter(|other| !other.is_any(&["err", "ok"]))
            .for_each(|other| declare(walker, other, value));
    }
    true
}

/// `{ a, b: alias } = value` reads members of the value.
pub(super) fn read_destructuring(walker: &mut Walker<'_, '_>) {
    let mut names = Vec::new();
    while !walker.tokens.peek(0).is_any(&["=", ";", "of", "in", ""])
        || walker.tokens.peek(0).is("=")
            && !walker.tokens.peek(-1).is("}")
            && names.len() < MAX_LOOKAHEAD as usize
    {
        let (previous, token) = (walker.tokens.peek(-1), walker.tokens.take());
        if token.kind == TokenKind::Word && previous.is_mark(b"{,") {
            let is_renamed = walker.tokens.peek(0).is(":") && walker.tokens.peek(1).kind == TokenKind::Word;
            names.push((token, if is_renamed { walker.tokens.peek(1).text } else { token.text }));
        }
    }
    let Some(value) = walker.tokens.eat("=").then(|| read_value(walker, None)).flatten() else { return };
    let role = if walker.scope.uses[value].role == Role::Import { Role::Import } else { Role::Member };
    for (name, alias) in names {
        let id = walker.scope.add_member(name, value, role);
        walker.scope.bind(alias, id);
    }
}
