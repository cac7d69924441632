//! Walks the tokens of a program, of HCL or of JSON. It follows brackets, chains of members, assignments and
//! definitions, and passes over everything else.

mod assignments;
mod definitions;
mod expressions;

use super::imports::{add_module, read_import};
use super::scope::Scope;
use super::text::TextReader;
use super::tokens::{Token, TokenKind, Tokens};
use super::uses::{Id, Role, Uses};
use crate::text::lexicon::Lexicon;
use crate::usage::family::Family;
use crate::usage::spelling::is_capitalised;
use assignments::{is_key, read_assignment, read_destructuring, read_key};
use definitions::{is_method, read_block, read_class, read_function, read_result};
use expressions::{read_chain, read_expression, read_tag};

/// Deeper brackets and values are read as if they were not nested, which bounds the stack.
const MAX_DEPTH: usize = 64;

/// How far the walk looks ahead for the end of a list of names.
const MAX_LOOKAHEAD: isize = 96;

#[derive(Clone, Copy, PartialEq)]
enum Keyword {
    Function,
    Type,
    Return,
    /// It leaves the value after it what it is: `await client`, `Arc<Client>`.
    Wrapper,
    Other,
}

static KEYWORDS: Lexicon<Keyword, 256> = Lexicon::new(&[
    (Keyword::Function, "fn def function func fun"),
    (Keyword::Type, "class struct enum trait interface impl"),
    (Keyword::Return, "return"),
    (Keyword::Wrapper, "new await mut dyn async typeof"),
    (
        Keyword::Other,
        "if else elif elsif unless for while in of is not and or with as do end try catch except finally switch case
         const let var val pub export static throw raise yield lambda move where public private protected",
    ),
]);

/// Types that hold a value of the type in their brackets.
const CONTAINERS: [&str; 9] =
    ["Arc", "Rc", "Box", "Option", "Mutex", "RwLock", "Result", "Optional", "Promise"];

pub(super) fn scan_code<'a>(text: &'a str, mut scope: Scope<'a, '_>) -> Uses<'a> {
    scope.uses.list.reserve(text.len() / 8);
    let tokens = Tokens::new(text, scope.family);
    let mut walker = Walker {
        tokens,
        scope,
        depth: 0,
        function: None,
        class_indent: None,
        closer: "",
        in_attribute: false,
    };
    while walker.tokens.peek(0).kind != TokenKind::End {
        step(&mut walker, None);
    }
    walker.scope.uses
}

struct Walker<'a, 's> {
    tokens: Tokens<'a>,
    scope: Scope<'a, 's>,
    depth: usize,
    /// The function that was last defined.
    function: Option<Id>,
    /// The column of the outermost class that is open.
    class_indent: Option<u8>,
    /// What closes the innermost bracket, or the `{` that ends the head of a class.
    closer: &'static str,
    /// Within Rust's `#[…]`.
    in_attribute: bool,
}

/// Reads at least one token, and gives the value that it read, if any.
fn step(walker: &mut Walker<'_, '_>, parent: Option<Id>) -> Option<Id> {
    let token = walker.tokens.peek(0);
    if token.indent.zip(walker.class_indent).is_some_and(|(indent, class)| indent <= class) && !token.is("{")
    {
        (walker.class_indent, walker.scope.base) = (None, None);
    }
    if walker.depth >= MAX_DEPTH && token.kind == TokenKind::Mark || walker.depth >= 2 * MAX_DEPTH {
        walker.tokens.take();
        return None;
    }
    walker.depth += 1;
    let value = match token.kind {
        TokenKind::Word | TokenKind::Text if is_key(walker) => read_key(walker, parent),
        TokenKind::Word => read_word(walker, parent),
        TokenKind::Text => read_text(walker, parent),
        _ => read_mark(walker, parent),
    };
    walker.depth -= 1;
    value
}

/// Reads the value that comes next, if one does.
fn read_value(walker: &mut Walker<'_, '_>, parent: Option<Id>) -> Option<Id> {
    loop {
        let (token, next) = (walker.tokens.peek(0), walker.tokens.peek(1));
        if next.is_mark(b"<[") && token.is_any(&CONTAINERS) && walker.scope.lookup(token.text).is_none() {
            walker.tokens.position += usize::from(next.is("<")) + 1;
        } else if token.is("'") {
            // A lifetime.
            walker.tokens.position += 2;
        } else if token.is_any(&["&", "*", "@", "impl"]) || keyword(token) == Some(Keyword::Wrapper) {
            walker.tokens.take();
        } else {
            return (!token.closes() && !token.is_mark(b",;")).then(|| step(walker, parent)).flatten();
        }
    }
}

fn read_mark(walker: &mut Walker<'_, '_>, parent: Option<Id>) -> Option<Id> {
    let (previous, token) = (walker.tokens.peek(-1), walker.tokens.take());
    match token.text {
        "{" if previous.is_any(&["const", "let", "var"]) => read_destructuring(walker),
        // The body of a function is no argument of the call around it.
        "{" if previous.is_any(&[")", "=>", "|", "||", "else", "try"]) => read_bracket(walker, "}", None),
        "[" if previous.is("#") => {
            walker.in_attribute = true;
            let group = walker.scope.uses.add("", Role::Group, token.line, parent);
            read_bracket(walker, "]", Some(group));
            walker.in_attribute = false;
        }
        "(" => {
            let inner = read_value(walker, parent);
            read_bracket(walker, ")", parent);
            return inner.map(|inner| read_chain(walker, inner));
        }
        "{" | "[" => {
            let group = walker.scope.uses.add("", Role::Group, token.line, parent);
            read_bracket(walker, if token.is("{") { "}" } else { "]" }, Some(group));
            return Some(group);
        }
        // The last dot of a spread.
        "." if previous.is("..") => {}
        "." | "?." if walker.tokens.peek(0).kind == TokenKind::Word => {
            let receiver = walker.scope.uses.add("", Role::Variable, token.line, parent);
            walker.tokens.position -= 1;
            return Some(read_chain(walker, receiver));
        }
        "<" if walker.scope.family == Family::JavaScript
            && walker.tokens.peek(0).kind == TokenKind::Word
            && (token.indent.is_some()
                || previous.is_any(&["(", ">", "}", "=>", "=", "?", ":", "&", "return"])) =>
        {
            read_tag(walker);
        }
        ":" if walker.scope.family == Family::Ruby && walker.tokens.peek(0).kind == TokenKind::Word => {
            return if is_key(walker) { read_key(walker, parent) } else { read_text(walker, parent) };
        }
        _ => {}
    }
    None
}

fn read_text(walker: &mut Walker<'_, '_>, parent: Option<Id>) -> Option<Id> {
    let token = walker.tokens.take();
    if let Some(holder) = parent.filter(|_| walker.tokens.peek(-2).is_any(&["(", ":", "=", "=>"])) {
        let holder = &mut walker.scope.uses[holder];
        holder.value = if holder.value.is_empty() { token.text } else { holder.value };
    }
    // A sentence in a program is a message for people.
    let is_sentence = is_capitalised(token.text) && token.text.contains(' ') && !token.text.contains('=');
    if !is_sentence {
        TextReader::default().read(&mut walker.scope.uses, token.text, token.line, parent);
    }
    None
}

/// Reads up to and past `closer`.
fn read_bracket(walker: &mut Walker<'_, '_>, closer: &'static str, parent: Option<Id>) {
    let outer = core::mem::replace(&mut walker.closer, closer);
    while !walker.tokens.peek(0).closes() {
        step(walker, parent);
    }
    walker.tokens.take();
    walker.closer = outer;
}

fn read_word(walker: &mut Walker<'_, '_>, parent: Option<Id>) -> Option<Id> {
    if read_import(&mut walker.tokens, &mut walker.scope) {
        return None;
    }
    let (token, next) = (walker.tokens.take(), walker.tokens.peek(0));
    if walker.scope.family == Family::Hcl
        && token.indent.is_some()
        && (next.is("{") || next.kind == TokenKind::Text)
    {
        read_block(walker, token, parent);
        return None;
    }
    match keyword(token) {
        Some(Keyword::Function) => read_function(walker),
        Some(Keyword::Type) if next.kind == TokenKind::Word || next.is("<") => read_class(walker, token),
        Some(Keyword::Return) => read_result(walker, parent),
        Some(_) => {}
        None if matches!(token.text.as_bytes(), [b'0'..=b'9', ..]) => {}
        None if token.is_any(&["require", "import"])
            && walker.tokens.peek(1).kind == TokenKind::Text
            && next.is("(") =>
        {
            let module = add_module(&mut walker.scope, walker.tokens.peek(1));
            walker.tokens.position += 3;
            return Some(read_chain(walker, module));
        }
        None if walker.scope.family == Family::Ruby
            && token.is("require")
            && next.kind == TokenKind::Text =>
        {
            add_module(&mut walker.scope, walker.tokens.take());
        }
        None if is_method(walker) => {
            // An object's method is also one of its keys.
            if parent.is_some_and(|object| walker.scope.uses[object].role == Role::Group) {
                walker.scope.uses.add(token.text, Role::Key, token.line, parent);
            }
            walker.tokens.position -= 1;
            read_function(walker);
        }
        None if read_assignment(walker, token) => {}
        None => return read_expression(walker, token, parent),
    }
    None
}

/// Keywords are in lower case, while the table ignores case.
fn keyword(token: Token<'_>) -> Option<Keyword> {
    (token.kind == TokenKind::Word && !is_capitalised(token.text)).then(|| KEYWORDS.lookup(token.text))?
}
