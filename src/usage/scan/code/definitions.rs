//! Reads functions, classes and HCL blocks, and ties them to the package where they extend, take or return
//! something of its.

use super::assignments::declare;
use super::expressions::read_chain;
use super::{MAX_LOOKAHEAD, Walker, read_bracket, read_value, step};
use crate::usage::family::Family;
use crate::usage::package::Tie;
use crate::usage::scan::shared::Fact;
use crate::usage::scan::tokens::{Token, TokenKind};
use crate::usage::scan::uses::{Id, Role};
use crate::usage::spelling::{is_built_in, is_capitalised};

/// The token after the brackets that open at the next token.
fn after_brackets<'a>(walker: &Walker<'a, '_>) -> Option<Token<'a>> {
    let mut depth = 0;
    let close = (0..MAX_LOOKAHEAD).find(|&ahead| {
        depth += i32::from(walker.tokens.peek(ahead).is("(")) - i32::from(walker.tokens.peek(ahead).is(")"));
        depth == 0
    });
    close.filter(|&close| close > 0).map(|close| walker.tokens.peek(close + 1))
}

pub(super) fn is_arrow_function(walker: &Walker<'_, '_>) -> bool {
    after_brackets(walker).is_some_and(|after| after.is("=>"))
}

/// `name(a) {` with no keyword before it.
pub(super) fn is_method(walker: &Walker<'_, '_>) -> bool {
    matches!(walker.scope.family, Family::JavaScript | Family::Java)
        && walker.closer == "}"
        && after_brackets(walker).is_some_and(|after| {
            after.is_any(&["{", "throws"]) || after.is(":") && walker.tokens.peek(-1).indent.is_some()
        })
}

pub(super) fn read_function(walker: &mut Walker<'_, '_>) {
    // Go's receiver.
    let has_receiver = walker.scope.family == Family::Go
        && walker.tokens.peek(-1).indent.is_some()
        && walker.tokens.eat("(");
    if has_receiver {
        read_bracket(walker, ")", None);
    }
    if walker.tokens.peek(1).is(".") {
        walker.tokens.position += 2;
    }
    // `exports.name = function`
    let assigned = Some(walker.tokens.peek(-3)).filter(|_| walker.tokens.peek(-2).is_mark(b"=:"));
    let definition = walker.scope.uses.list.len();
    match walker.tokens.take_if(TokenKind::Word).or(assigned) {
        Some(name) => drop(read_definition(walker, name)),
        None => read_parameters(walker, "", None),
    }
    // Go does not say which interface a method is for, but the types in its signature hint at it.
    let signature = &mut walker.scope.uses.list[definition..];
    if has_receiver && signature.iter().any(|this| this.tie == Tie::Dependency) {
        signature[0].tie = Tie::Dependency;
    }
}

pub(super) fn read_definition<'a>(walker: &mut Walker<'a, '_>, name: Token<'a>) -> Option<Id> {
    let id = walker.scope.uses.add(name.text, Role::Definition, name.line, None);
    // A plugin's hooks are often plain functions that start with the package's name.
    if walker.scope.base.is_some() || walker.scope.package.without_prefix(name.text).is_some() {
        (walker.scope.uses[id].tie, walker.scope.uses[id].via) = (Tie::Dependency, walker.scope.base);
    }
    let variable = walker.scope.uses.add(name.text, Role::Variable, name.line, None);
    // A method does not hide an import of its name.
    if walker.class_indent.is_none() || walker.scope.lookup(name.text).is_none() {
        walker.scope.bind(name.text, variable);
    }
    walker.function = Some(variable);
    walker.tokens.eat("async");
    walker.tokens.eat("function");
    read_parameters(walker, name.text, None);
    if walker.tokens.eat("->")
        || walker.scope.family != Family::Python && walker.tokens.eat(":")
        || walker.scope.family == Family::Go && !walker.tokens.peek(0).is("{")
    {
        read_result(walker, None);
    }
    if walker.tokens.eat("=>") && !walker.tokens.peek(0).is("{") {
        read_result(walker, None);
    }
    None
}

/// The parameters of a function that is given to the package's `callee`, which will call it.
pub(super) fn read_callback(walker: &mut Walker<'_, '_>, callee: Id) {
    walker.tokens.eat("async");
    walker.tokens.eat("move");
    let (first, next) = (walker.tokens.peek(0), walker.tokens.peek(1));
    // Node's error-first callback has no name, and notes call it just that.
    let takes_error = (1..3).any(|ahead| walker.tokens.peek(ahead).is_any(&["err", "error"]));
    if takes_error && first.is_any(&["(", "function"]) && !is_built_in(walker.scope.uses[callee].name) {
        let id = walker.scope.uses.add("callback", Role::Name, first.line, Some(callee));
        (walker.scope.uses[id].tie, walker.scope.uses[id].arguments) = (Tie::Dependency, Some(1));
    }
    if first.is_any(&["function", "func"]) && next.is("(") {
        walker.tokens.take();
        read_parameters(walker, "", Some(callee));
    } else if is_arrow_function(walker) {
        read_parameters(walker, "", Some(callee));
    } else if first.kind == TokenKind::Word && next.is_any(&["=>", "->"]) {
        declare(walker, first, Some(callee));
    } else if first.is_any(&["|", "lambda"]) && next.kind == TokenKind::Word {
        declare(walker, next, Some(callee));
    }
}

/// A parameter is the package's if `caller` is, if some call gives it something of the package's, or if it is
/// named after such a thing.
fn read_parameters<'a>(walker: &mut Walker<'a, '_>, function: &'a str, caller: Option<Id>) {
    let line = walker.tokens.peek(0).line;
    if !walker.tokens.eat("(") {
        return;
    }
    let list = walker.scope.uses.add("", Role::Group, line, None);
    walker.scope.uses[list].tie = Tie::Other;
    let (outer, mut position) = (core::mem::replace(&mut walker.closer, ")"), 0u8);
    while !walker.tokens.peek(0).closes() {
        let token = walker.tokens.peek(0);
        if token.kind == TokenKind::Word
            && walker.tokens.peek(-1).is_mark(b"(,")
            && !token.is_any(&["self", "cls"])
        {
            position = position.saturating_add(1);
            walker.scope.shared.learn(Fact::Defined, token.text);
            let id = walker.scope.uses.add(token.text, Role::Variable, token.line, None);
            let shared = &mut *walker.scope.shared;
            let is_typed = walker.tokens.peek(1).is(":") || walker.scope.family == Family::Go;
            if caller.is_some()
                || shared.ask(Fact::Given(position), function)
                || !is_typed && shared.ask(Fact::Tied, token.text)
            {
                walker.scope.uses[id].tie = Tie::Dependency;
            }
            // A parameter is often named for what it is given, so a tie by that name stays.
            if !walker.scope.uses.is_tied(walker.scope.lookup(token.text)) && !is_capitalised(token.text) {
                walker.scope.bind(token.text, id);
            }
        }
        step(walker, Some(list));
    }
    walker.tokens.take();
    walker.closer = outer;
}

pub(super) fn read_result(walker: &mut Walker<'_, '_>, parent: Option<Id>) {
    let (function, value) = (walker.function, read_value(walker, parent));
    give(walker, function, value);
}

/// A Ruby method returns the value that it ends with.
pub(super) fn read_last_value(walker: &mut Walker<'_, '_>, value: Option<Id>) {
    if walker.scope.family == Family::Ruby && walker.tokens.peek(0).is("end") && walker.scope.base.is_none() {
        give(walker, walker.function, value);
    }
}

fn give(walker: &mut Walker<'_, '_>, function: Option<Id>, value: Option<Id>) {
    let Some((function, value)) = function.zip(value) else { return };
    if walker.scope.uses.is_tied(Some(value)) {
        walker.scope.uses[function].via = Some(value);
        walker.scope.tie(function);
        // What `client.db()` gives is often passed on as `db`.
        let result = walker.scope.uses[value];
        if result.role == Role::Member && !is_built_in(result.name) {
            walker.scope.tie(value);
        }
    } else if walker.scope.uses[value].role == Role::Group {
        // A key of the object may yet show that it is the package's.
        walker.scope.uses[function].via.get_or_insert(value);
        walker.scope.uses[value].parent.get_or_insert(function);
    }
}

/// A type's name and what it extends or implements.
pub(super) fn read_class<'a>(walker: &mut Walker<'a, '_>, keyword: Token<'a>) {
    let name = walker.tokens.peek(0);
    // What follows `impl` is defined elsewhere, and may be the package's.
    let defined = if keyword.is("impl") { "" } else { name.text };
    let id = walker.scope.uses.add(defined, Role::Definition, name.line, None);
    walker.scope.uses[id].tie = Tie::Other;
    if !keyword.is("impl") {
        walker.tokens.take();
    }
    let (outer, mut base) = (core::mem::replace(&mut walker.closer, "{"), None);
    while walker.tokens.peek(0).indent.is_none() && !walker.tokens.peek(0).is_mark(b"{;}") {
        let token = walker.tokens.take();
        if token.kind == TokenKind::Word && !token.is_any(&["extends", "implements", "for", "where"]) {
            let root = walker.scope.add_name(token, None, walker.tokens.peek(0));
            let last = Some(read_chain(walker, root));
            // To implement a trait is to depend on its shape, as a call does.
            if keyword.is("impl") && walker.tokens.peek(0).is("for") {
                walker.scope.uses[root].arguments.get_or_insert(0);
            }
            base = base.or(last.filter(|_| walker.scope.uses.is_tied(last)));
        }
    }
    walker.closer = outer;
    if !keyword.is("impl") {
        let variable = walker.scope.uses.add(name.text, Role::Variable, name.line, None);
        walker.scope.assign(variable, base.or(Some(id)));
    }
    // A class within a class, such as Python's `class Meta`, holds the outer one's options.
    if walker.class_indent.is_none() || base.is_some() {
        (walker.class_indent, walker.scope.base) = (Some(keyword.indent.unwrap_or(0)), base);
    }
    walker.function = None;
    if walker.tokens.eat("{") {
        read_bracket(walker, "}", Some(id));
    }
}

/// HCL's `type "label" "name" { … }`.
pub(super) fn read_block<'a>(walker: &mut Walker<'a, '_>, kind: Token<'a>, parent: Option<Id>) {
    let label = walker.tokens.take_if(TokenKind::Text).unwrap_or(kind);
    walker.tokens.take_if(TokenKind::Text);
    let id = walker.scope.uses.add(label.text, Role::Key, label.line, parent);
    if kind.is_any(&["resource", "data", "provider"]) && parent.is_none() {
        // A resource's type starts with the name of its provider.
        let is_ours =
            label.text.split('_').next().is_some_and(|provider| walker.scope.package.is_called(provider));
        walker.scope.uses[id].tie =
            if is_ours { Tie::Dependency } else { walker.scope.package.tie_of_stranger() };
        walker.scope.bind(label.text, id);
    } else if parent.is_none() {
        walker.scope.uses[id].role = Role::Variable;
        walker.scope.uses[id].tie =
            if kind.is_any(&["variable", "output"]) { Tie::Other } else { Tie::Unknown };
    }
    if walker.tokens.eat("{") {
        read_bracket(walker, "}", Some(id));
    }
    let mut inside = walker.scope.uses.list[id..].iter();
    if kind.is("module")
        && parent.is_none()
        && inside.any(|key| key.name == "source" && walker.scope.package.is_named_in(key.value))
    {
        walker.scope.tie(id);
    }
}
