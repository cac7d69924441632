//! Reads a name with the members and calls that follow it.

use super::assignments::declare;
use super::definitions::{read_callback, read_last_value};
use super::{MAX_LOOKAHEAD, Walker, read_bracket, read_value, step};
use crate::usage::family::Family;
use crate::usage::package::Tie;
use crate::usage::scan::shared::Fact;
use crate::usage::scan::tokens::{Token, TokenKind};
use crate::usage::scan::uses::{Id, Role, Use, Uses};
use crate::usage::spelling::is_capitalised;

/// Methods that give their callback the user's own data.
const TRAVERSALS: [&str; 5] = ["map", "filter", "forEach", "reduce", "for_each"];

pub(super) fn read_expression<'a>(
    walker: &mut Walker<'a, '_>,
    token: Token<'a>,
    parent: Option<Id>,
) -> Option<Id> {
    let (previous, next, family) = (walker.tokens.peek(-2), walker.tokens.peek(0), walker.scope.family);
    // `name *pkg.Type` in Go.
    if family == Family::Go && next.indent.is_none() && (next.kind == TokenKind::Word || next.is("*")) {
        let value = read_value(walker, parent);
        declare(walker, token, value);
        return None;
    }
    // `{ name }` is short for `{ name: name }`, and `#[outer(name)]` sets an option.
    let is_item = previous.is_mark(b"{(,") && next.is_mark(b"}),") && parent.is_some();
    let has_shorthand = || {
        family == Family::JavaScript
            || family == Family::Rust
                && parent.is_some_and(|outer| is_capitalised(walker.scope.uses[outer].name))
    };
    if is_item && (walker.in_attribute || walker.closer == "}" && has_shorthand()) {
        walker.scope.uses.add(token.text, Role::Key, token.line, parent);
    }
    let root = walker.scope.add_name(token, parent, next);
    let last = read_chain(walker, root);
    let next = walker.tokens.peek(0);
    if last == root {
        pass_on(&mut walker.scope.uses, root);
    }
    // In a block that Ruby gives to the package, calls with no receiver are the package's.
    if family == Family::Ruby
        && walker.scope.base.is_none()
        && walker.scope.uses.is_tied(Some(last))
        && token.indent.is_some()
    {
        (walker.class_indent, walker.scope.base) = (token.indent, Some(last));
    }
    if next.is("=") && walker.scope.uses[last].via.is_some() && !previous.is(":") {
        walker.tokens.take();
        // `options.speed = 2`
        let (member, variable) = (walker.scope.uses[last], walker.scope.uses[root]);
        if member.via == Some(root)
            && variable.role == Role::Variable
            && variable.tie == Tie::Unknown
            && variable.via.is_some()
        {
            walker.scope.uses.add(member.name, Role::Key, member.line, variable.via);
        }
        let value = read_value(walker, Some(last));
        if walker.scope.uses[last].tie != Tie::Dependency
            || token.is_any(&["self", "this", "$this"]) && value.is_some()
        {
            walker.scope.assign(last, value);
        }
    } else if next.is("as") && family == Family::Python
        || family == Family::Ruby && next.is_any(&["do", "{"]) && walker.tokens.peek(1).is("|")
    {
        // `with open() as name`, `configure do |name|`
        walker.tokens.position += 1 + usize::from(family == Family::Ruby);
        let name = walker.tokens.take();
        declare(walker, name, Some(last));
        if next.is("{") {
            read_bracket(walker, "}", None);
        }
    } else if family == Family::Java
        && next.kind == TokenKind::Word
        && next.indent.is_none()
        && walker.scope.uses.is_tied(Some(last))
    {
        declare(walker, next, Some(last));
    } else if family == Family::Ruby
        && next.indent.is_none()
        && (next.kind != TokenKind::Mark || next.is(":"))
    {
        // A call without brackets runs to the end of the line, or on after a comma.
        walker.scope.uses[last].arguments = Some(1);
        while walker.tokens.peek(0).indent.is_none() || walker.tokens.peek(-1).is(",") {
            if walker.tokens.peek(0).closes() {
                break;
            }
            step(walker, Some(last));
        }
    }
    read_last_value(walker, Some(last));
    Some(last)
}

/// Options that were put in a variable, or that a function returns, belong to what they are given to.
fn pass_on(uses: &mut Uses<'_>, id: Id) {
    let Use { role: Role::Variable, via: Some(variable), parent: Some(parent), .. } = uses[id] else {
        return;
    };
    let is_taken = uses.ancestors(variable).any(|outer| uses[outer].tie == Tie::Dependency);
    if uses[variable].tie == Tie::Unknown
        && uses[variable].role == Role::Variable
        && !is_taken
        && parent != variable
    {
        uses[variable].parent = Some(parent);
    }
}

/// Follows members, calls and indexes from `last`, and gives the final name.
pub(super) fn read_chain(walker: &mut Walker<'_, '_>, mut last: Id) -> Id {
    let family = walker.scope.family;
    loop {
        let (token, next) = (walker.tokens.peek(0), walker.tokens.peek(1));
        let is_dot =
            token.is_any(&[".", "::", "?.", "&."]) || family == Family::Php && token.is_any(&["->", "\\"]);
        walker.scope.uses[last].is_generic |= token.is("<");
        if is_dot && next.kind == TokenKind::Word {
            walker.tokens.position += 2;
            last = walker.scope.add_member(next, last, Role::Member);
        } else if token.indent.is_some() {
            return last;
        } else if token.is("(") {
            read_call(walker, last);
        } else if token.is("[") && next.kind == TokenKind::Text && walker.tokens.peek(3).is("=") {
            // `options["speed"] = 2`
            let holder = walker.scope.uses[last];
            let parent = holder.via.filter(|_| holder.role == Role::Variable).or(Some(last));
            walker.scope.uses.add(next.text, Role::Key, next.line, parent);
            walker.tokens.take();
            read_bracket(walker, "]", Some(last));
            walker.tokens.take();
            return last;
        } else if token.is("[")
            || token.is("{")
                && walker.closer != "{"
                && matches!(family, Family::Go | Family::Rust)
                && is_capitalised(walker.scope.uses[last].name)
        {
            walker.tokens.take();
            read_bracket(walker, if token.is("[") { "]" } else { "}" }, Some(last));
        } else if token.is_mark(b"?!") && next.is_mark(b".(;") {
            walker.tokens.take();
        } else if token.is("::") && next.is("<") || token.is("<") && family == Family::JavaScript {
            // Type arguments between a name and its call.
            let close = (1..MAX_LOOKAHEAD / 4).find(|&ahead| {
                walker.tokens.peek(ahead).is(">") && walker.tokens.peek(ahead + 1).is_any(&["(", "::"])
            });
            let Some(close) = close else { return last };
            walker.tokens.position += close as usize + 1;
        } else {
            return last;
        }
    }
}

/// `<Name a="b" :c="d" e={f}>`, after its `<`. A tag is a call, and its attributes are keys.
pub(super) fn read_tag(walker: &mut Walker<'_, '_>) {
    let name = walker.tokens.take();
    let mut tag = walker.scope.add_name(name, None, walker.tokens.peek(0));
    if walker.tokens.peek(0).is(".") {
        tag = read_chain(walker, tag);
    }
    // A template may use a component that is registered elsewhere.
    if walker.scope.uses[tag].tie == Tie::Other && walker.scope.lookup(name.text).is_none() {
        (walker.scope.uses[tag].role, walker.scope.uses[tag].tie) = (Role::Name, Tie::Unknown);
    }
    walker.scope.uses[tag].arguments = Some(1);
    let mut key = None;
    while !walker.tokens.peek(0).is_any(&[">", "<", ";", "}", ""]) {
        let token = walker.tokens.peek(0);
        if token.kind == TokenKind::Word {
            key = Some(walker.scope.uses.add(token.text, Role::Key, token.line, Some(tag)));
        }
        if token.kind == TokenKind::Text || token.is("{") {
            step(walker, key);
        } else {
            walker.tokens.take();
        }
    }
}

fn read_call(walker: &mut Walker<'_, '_>, callee: Id) {
    walker.tokens.take();
    let outer = core::mem::replace(&mut walker.closer, ")");
    let mut count = 0u8;
    let is_traversal = TRAVERSALS.contains(&walker.scope.uses[callee].name);
    while !walker.tokens.peek(0).closes() {
        let starts_argument = walker.tokens.peek(-1).is_mark(b"(,");
        count = count.saturating_add(starts_argument.into());
        if starts_argument && walker.scope.uses.is_tied(Some(callee)) && !is_traversal {
            read_callback(walker, callee);
        }
        let value = if starts_argument && !walker.tokens.peek(0).is_mark(b",;") {
            read_value(walker, Some(callee))
        } else {
            step(walker, Some(callee))
        };
        if walker.scope.uses.is_tied(value) && !walker.scope.uses.is_tied(Some(callee)) {
            walker.scope.shared.learn(Fact::Given(count), walker.scope.uses[callee].name);
        }
    }
    walker.tokens.take();
    walker.closer = outer;
    let (receiver, uses) = (walker.scope.uses[callee].via, &mut walker.scope.uses);
    uses[callee].arguments = Some(count);
    // A method of `this` that the file has not defined may be a framework's.
    if receiver.is_some_and(|of| uses[of].name == "this") && uses[callee].tie == Tie::Unknown {
        uses[callee].role = Role::Member;
    }
}
