//! Walks the tokens of a program, of HCL or of JSON. It follows brackets, chains of members, assignments and
//! definitions, and passes over everything else.

use alloc::vec::Vec;

use super::family::Family;
use super::imports::{add_module, read_import};
use super::scope::{Scope, is_capitalised};
use super::text::TextReader;
use super::tokens::{Kind, Token, Tokens};
use super::uses::{Id, Role, Tie, Uses};
use crate::text::lexicon::Lexicon;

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

pub(super) fn scan_code<'a>(text: &'a str, scope: Scope<'a, '_>) -> Uses<'a> {
    let tokens = Tokens::new(text, scope.family);
    let mut walker = Walker { tokens, scope, depth: 0, function: None, class_indent: None, closer: "" };
    while walker.tokens.peek(0).kind != Kind::End {
        walker.step(None);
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
    /// What closes the innermost bracket.
    closer: &'static str,
}

impl<'a> Walker<'a, '_> {
    /// Reads at least one token, and gives the value that it read, if any.
    fn step(&mut self, parent: Option<Id>) -> Option<Id> {
        let token = self.tokens.peek(0);
        if token.indent.zip(self.class_indent).is_some_and(|(indent, class)| indent <= class)
            && !token.is("{")
        {
            (self.class_indent, self.scope.base) = (None, None);
        }
        if self.depth >= MAX_DEPTH && token.kind == Kind::Mark || self.depth >= 2 * MAX_DEPTH {
            self.tokens.take();
            return None;
        }
        self.depth += 1;
        let value = match token.kind {
            Kind::Word | Kind::Text if self.is_key() => self.key(parent),
            Kind::Word => self.word(parent),
            Kind::Text => self.text(parent),
            _ => self.mark(parent),
        };
        self.depth -= 1;
        value
    }

    /// Reads the value that comes next, if one does.
    fn value(&mut self, parent: Option<Id>) -> Option<Id> {
        loop {
            let (token, next) = (self.tokens.peek(0), self.tokens.peek(1));
            if token.is_any(&CONTAINERS)
                && next.is_any(&["<", "["])
                && self.scope.lookup(token.text).is_none()
            {
                self.tokens.position += usize::from(next.is("<")) + 1;
            } else if token.is_any(&["&", "*", "@", "impl"]) || keyword(token) == Some(Keyword::Wrapper) {
                self.tokens.take();
            } else {
                return (!token.is_any(&[")", "]", "}", ",", ";", ""])).then(|| self.step(parent)).flatten();
            }
        }
    }

    fn mark(&mut self, parent: Option<Id>) -> Option<Id> {
        let (previous, token) = (self.tokens.peek(-1), self.tokens.take());
        match token.text {
            "{" if previous.is_any(&["const", "let", "var"]) => self.destructure(),
            // The body of a function is no argument of the call around it.
            "{" if previous.is_any(&[")", "=>", "|", "||", "else", "try"]) => self.bracket("}", None),
            "(" => {
                let inner = self.value(parent);
                self.bracket(")", parent);
                return inner.map(|inner| self.chain(inner));
            }
            "{" | "[" => {
                let group = self.scope.uses.add("", Role::Group, token.line, parent);
                self.bracket(if token.is("{") { "}" } else { "]" }, Some(group));
            }
            "." | "?." if self.tokens.peek(0).kind == Kind::Word => {
                let receiver = self.scope.uses.add("", Role::Variable, token.line, parent);
                self.tokens.position -= 1;
                return Some(self.chain(receiver));
            }
            ":" if self.scope.family == Family::Ruby && self.tokens.peek(0).kind == Kind::Word => {
                return self.text(parent);
            }
            _ => {}
        }
        None
    }

    fn text(&mut self, parent: Option<Id>) -> Option<Id> {
        let token = self.tokens.take();
        if let Some(holder) = parent.filter(|_| self.tokens.peek(-2).is_any(&["(", ":", "=", "=>"])) {
            let holder = &mut self.scope.uses[holder];
            holder.value = if holder.value.is_empty() { token.text } else { holder.value };
        }
        // A sentence in a program is a message for people.
        let is_sentence = is_capitalised(token.text) && token.text.contains(' ') && !token.text.contains('=');
        if !is_sentence {
            TextReader::default().read(&mut self.scope.uses, token.text, token.line, parent);
        }
        None
    }

    /// Reads up to and past `closer`.
    fn bracket(&mut self, closer: &'static str, parent: Option<Id>) {
        let outer = core::mem::replace(&mut self.closer, closer);
        while !self.tokens.peek(0).is_any(&[")", "]", "}", ""]) {
            self.step(parent);
        }
        self.tokens.take();
        self.closer = outer;
    }

    fn is_key(&self) -> bool {
        let (previous, token, next) = (self.tokens.peek(-1), self.tokens.peek(0), self.tokens.peek(1));
        let starts_item =
            previous.is_any(&["{", "(", ",", "[", "|", "pub", "let", "const", "mut", "private", "readonly"]);
        match self.scope.family {
            Family::Hcl => next.is_any(&["=", ":"]) && (starts_item || token.indent.is_some()),
            Family::Ruby if next.is(":") => {
                next.text.as_ptr() as usize
                    <= token.text.as_ptr() as usize + token.text.len() + usize::from(token.kind == Kind::Text)
            }
            Family::Ruby | Family::Php => next.is("=>"),
            Family::Python | Family::Rust | Family::Java if next.is("=") => starts_item && self.closer == ")",
            _ => {
                next.is(":")
                    && keyword(token).is_none_or(|_| starts_item)
                    && (starts_item || token.indent.is_some())
            }
        }
    }

    /// `name: value`, which may also declare a variable or field of some type.
    fn key(&mut self, parent: Option<Id>) -> Option<Id> {
        let is_declared =
            self.tokens.peek(-1).is_any(&["let", "const", "mut", "pub", "|"]) || self.closer.is_empty();
        let token = self.tokens.take();
        self.tokens.take();
        let role = if is_declared && self.scope.family.is_code() && self.scope.family != Family::Ruby {
            Role::Variable
        } else {
            Role::Key
        };
        let id = self.scope.uses.add(token.text, role, token.line, parent);
        if self.tokens.peek(0).kind == Kind::Word && !self.tokens.peek(1).is_any(&[".", "(", "::"]) {
            self.scope.uses[id].value = self.tokens.peek(0).text;
        }
        let value = self.value(Some(id));
        let is_type = value.is_some_and(|value| {
            is_capitalised(self.scope.uses[value].name) && self.scope.uses[value].arguments.is_none()
        });
        if self.scope.uses.is_tied(value) && (is_type || role == Role::Variable) {
            self.declare(token, value);
        } else if role == Role::Variable && self.tokens.eat("=") {
            let value = self.value(Some(id));
            self.scope.assign(id, value);
        }
        None
    }

    fn declare(&mut self, name: Token<'a>, value: Option<Id>) {
        let id = self.scope.uses.add(name.text, Role::Variable, name.line, None);
        self.scope.assign(id, value);
    }

    fn word(&mut self, parent: Option<Id>) -> Option<Id> {
        if read_import(&mut self.tokens, &mut self.scope) {
            return None;
        }
        let (token, next) = (self.tokens.take(), self.tokens.peek(0));
        if self.scope.family == Family::Hcl
            && token.indent.is_some()
            && (next.is("{") || next.kind == Kind::Text)
        {
            self.block(token, parent);
            return None;
        }
        match keyword(token) {
            Some(Keyword::Function) => self.function(),
            Some(Keyword::Type) if next.kind == Kind::Word || next.is("<") => self.class(token),
            Some(Keyword::Return) => self.returns(parent),
            Some(_) => {}
            None if token.text.starts_with(|c: char| c.is_ascii_digit()) => {}
            None if token.is_any(&["require", "import"])
                && self.tokens.peek(1).kind == Kind::Text
                && next.is("(") =>
            {
                let module = add_module(&mut self.scope, self.tokens.peek(1));
                self.tokens.position += 3;
                return Some(self.chain(module));
            }
            None if self.is_method() => {
                self.tokens.position -= 1;
                self.function();
            }
            None if self.assignment(token) => {}
            None => return self.expression(token, parent),
        }
        None
    }

    fn expression(&mut self, token: Token<'a>, parent: Option<Id>) -> Option<Id> {
        let (previous, next, family) = (self.tokens.peek(-2), self.tokens.peek(0), self.scope.family);
        // `name *pkg.Type` in Go.
        if family == Family::Go && next.indent.is_none() && (next.kind == Kind::Word || next.is("*")) {
            let value = self.value(parent);
            self.declare(token, value);
            return None;
        }
        // `{ name }` is short for `{ name: name }`.
        if family == Family::JavaScript
            && self.closer == "}"
            && parent.is_some()
            && previous.is_any(&["{", ","])
            && next.is_any(&["}", ","])
        {
            self.scope.uses.add(token.text, Role::Key, token.line, parent);
        }
        let root = self.scope.add_name(token, parent, next.is("::"));
        let last = self.chain(root);
        let next = self.tokens.peek(0);
        if next.is("=") && self.scope.uses[last].via.is_some() {
            self.tokens.take();
            let value = self.value(Some(last));
            if self.scope.uses[last].tie != Tie::Dependency
                || token.is_any(&["self", "this", "$this"]) && value.is_some()
            {
                self.scope.assign(last, value);
            }
        } else if next.is("as") && family == Family::Python || next.is("do") && self.tokens.peek(1).is("|") {
            // `with open() as name`, `configure do |name|`
            self.tokens.position += 1 + usize::from(next.is("do"));
            let name = self.tokens.take();
            self.declare(name, Some(last));
        } else if family == Family::Java
            && next.kind == Kind::Word
            && next.indent.is_none()
            && self.scope.uses.is_tied(Some(last))
        {
            self.declare(next, Some(last));
        } else if family == Family::Ruby && next.indent.is_none() && (next.kind != Kind::Mark || next.is(":"))
        {
            // A call without brackets runs to the end of the line, or on after a comma.
            self.scope.uses[last].arguments = Some(1);
            while self.tokens.peek(0).indent.is_none() || self.tokens.peek(-1).is(",") {
                if self.tokens.peek(0).is_any(&[")", "]", "}", ""]) {
                    break;
                }
                self.step(Some(last));
            }
        }
        Some(last)
    }

    /// Follows members, calls and indexes from `last`, and gives the final name.
    fn chain(&mut self, mut last: Id) -> Id {
        let family = self.scope.family;
        loop {
            let (token, next) = (self.tokens.peek(0), self.tokens.peek(1));
            let is_dot = token.is_any(&[".", "::", "?.", "&."])
                || family == Family::Php && token.is_any(&["->", "\\"]);
            if is_dot && next.kind == Kind::Word {
                self.tokens.position += 2;
                last = self.scope.add_member(next, last, Role::Member);
            } else if token.indent.is_some() {
                return last;
            } else if token.is("(") {
                self.call(last);
            } else if token.is("[")
                || token.is("{")
                    && matches!(family, Family::Go | Family::Rust)
                    && is_capitalised(self.scope.uses[last].name)
            {
                self.tokens.take();
                self.bracket(if token.is("[") { "]" } else { "}" }, Some(last));
            } else if token.is_any(&["?", "!"]) && next.is_any(&[".", "(", ";"]) {
                self.tokens.take();
            } else if token.is("::") && next.is("<") || token.is("<") && family == Family::JavaScript {
                // Type arguments between a name and its call.
                let close = (1..MAX_LOOKAHEAD / 4).find(|&ahead| {
                    self.tokens.peek(ahead).is(">") && self.tokens.peek(ahead + 1).is_any(&["(", "::"])
                });
                let Some(close) = close else { return last };
                self.tokens.position += close as usize + 1;
            } else {
                return last;
            }
        }
    }

    fn call(&mut self, callee: Id) {
        self.tokens.take();
        let outer = core::mem::replace(&mut self.closer, ")");
        let mut count = 0u8;
        while !self.tokens.peek(0).is_any(&[")", "]", "}", ""]) {
            let starts_argument = self.tokens.peek(-1).is_any(&["(", ","]);
            count = count.saturating_add(starts_argument.into());
            let value = if starts_argument && !self.tokens.peek(0).is_any(&[",", ";"]) {
                self.value(Some(callee))
            } else {
                self.step(Some(callee))
            };
            let Some(argument) = value.map(|value| self.scope.uses[value]) else { continue };
            if argument.tie == Tie::Dependency && !self.scope.uses.is_tied(Some(callee)) {
                self.scope.shared.tied.insert((self.scope.uses[callee].name, Some(count)));
            } else if let (Role::Variable, Some(variable)) = (argument.role, argument.via) {
                // Options that were put in a variable first are this call's.
                if self.scope.uses[variable].tie == Tie::Unknown
                    && !self.scope.uses.is_tied(self.scope.uses[variable].parent)
                {
                    self.scope.uses[variable].parent = Some(callee);
                }
            }
        }
        self.tokens.take();
        self.closer = outer;
        self.scope.uses[callee].arguments = Some(count);
    }

    /// `name = value` or `name, other := value`.
    fn assignment(&mut self, name: Token<'a>) -> bool {
        let mut ahead = 0;
        while self.closer != ")"
            && ahead < 8
            && self.tokens.peek(ahead).is(",")
            && self.tokens.peek(ahead + 1).kind == Kind::Word
        {
            ahead += 2;
        }
        if !self.tokens.peek(ahead).is_any(&["=", ":="]) {
            return false;
        }
        self.tokens.position += ahead as usize + 1;
        // In the body of a Python class, and in a module of settings, an assignment sets an option.
        if self.scope.family == Family::Python && (name.indent == Some(0) || self.function.is_none()) {
            let key = self.scope.uses.add(name.text, Role::Key, name.line, self.scope.base);
            self.scope.uses[key].value = self.tokens.peek(0).text;
        }
        let id = self.scope.uses.add(name.text, Role::Variable, name.line, None);
        let is_function = self.tokens.peek(0).is_any(&["function", "async"]) || self.is_arrow_function();
        let value = if is_function { self.define(name) } else { self.value(Some(id)) };
        if !is_function {
            self.scope.assign(id, value);
        }
        true
    }

    /// `{ a, b: alias } = value` reads members of the value.
    fn destructure(&mut self) {
        let mut names = Vec::new();
        while !self.tokens.peek(0).is_any(&["=", ";", "of", "in", ""])
            || self.tokens.peek(0).is("=")
                && !self.tokens.peek(-1).is("}")
                && names.len() < MAX_LOOKAHEAD as usize
        {
            let (previous, token) = (self.tokens.peek(-1), self.tokens.take());
            if token.kind == Kind::Word && previous.is_any(&["{", ","]) {
                let is_renamed = self.tokens.peek(0).is(":") && self.tokens.peek(1).kind == Kind::Word;
                names.push((token, if is_renamed { self.tokens.peek(1).text } else { token.text }));
            }
        }
        let Some(value) = self.tokens.eat("=").then(|| self.value(None)).flatten() else { return };
        let role = if self.scope.uses[value].role == Role::Import { Role::Import } else { Role::Member };
        for (name, alias) in names {
            let id = self.scope.add_member(name, value, role);
            self.scope.bind(alias, id);
        }
    }

    /// The token after the brackets that open at the next token.
    fn after_brackets(&self) -> Option<Token<'a>> {
        let mut depth = 0;
        let close = (0..MAX_LOOKAHEAD).find(|&ahead| {
            depth += i32::from(self.tokens.peek(ahead).is("(")) - i32::from(self.tokens.peek(ahead).is(")"));
            depth == 0
        });
        close.filter(|&close| close > 0).map(|close| self.tokens.peek(close + 1))
    }

    fn is_arrow_function(&self) -> bool {
        self.after_brackets().is_some_and(|after| after.is("=>"))
    }

    /// `name(a) {` with no keyword before it.
    fn is_method(&self) -> bool {
        matches!(self.scope.family, Family::JavaScript | Family::Java)
            && self.closer == "}"
            && self.after_brackets().is_some_and(|after| {
                after.is_any(&["{", "throws"]) || after.is(":") && self.tokens.peek(-1).indent.is_some()
            })
    }

    fn function(&mut self) {
        // Go's receiver.
        if self.scope.family == Family::Go && self.tokens.peek(-1).indent.is_some() && self.tokens.eat("(") {
            self.bracket(")", None);
        }
        if self.tokens.peek(1).is(".") {
            self.tokens.position += 2;
        }
        // `exports.name = function`
        let assigned = Some(self.tokens.peek(-3)).filter(|_| self.tokens.peek(-2).is_any(&["=", ":"]));
        match self.tokens.take_if(Kind::Word).or(assigned) {
            Some(name) => drop(self.define(name)),
            None => self.parameters(""),
        }
    }

    fn define(&mut self, name: Token<'a>) -> Option<Id> {
        let id = self.scope.uses.add(name.text, Role::Definition, name.line, None);
        if self.scope.base.is_some() {
            (self.scope.uses[id].tie, self.scope.uses[id].via) = (Tie::Dependency, self.scope.base);
        }
        let variable = self.scope.uses.add(name.text, Role::Variable, name.line, None);
        // A method does not hide an import of its name.
        if self.class_indent.is_none() || self.scope.lookup(name.text).is_none() {
            self.scope.bind(name.text, variable);
        }
        self.function = Some(variable);
        self.tokens.eat("async");
        self.tokens.eat("function");
        self.parameters(name.text);
        if self.tokens.eat("->")
            || self.scope.family != Family::Python && self.tokens.eat(":")
            || self.scope.family == Family::Go && !self.tokens.peek(0).is("{")
        {
            self.returns(None);
        }
        None
    }

    /// A parameter is the package's if some call of the function gives it something of the package's.
    fn parameters(&mut self, function: &'a str) {
        let line = self.tokens.peek(0).line;
        if !self.tokens.eat("(") {
            return;
        }
        let list = self.scope.uses.add("", Role::Group, line, None);
        self.scope.uses[list].tie = Tie::Other;
        let (outer, mut position) = (core::mem::replace(&mut self.closer, ")"), 0u8);
        while !self.tokens.peek(0).is_any(&[")", "]", "}", ""]) {
            let token = self.tokens.peek(0);
            if token.kind == Kind::Word
                && self.tokens.peek(-1).is_any(&["(", ","])
                && !token.is_any(&["self", "cls"])
            {
                position = position.saturating_add(1);
                let id = self.scope.uses.add(token.text, Role::Variable, token.line, None);
                if self.scope.shared.tied.contains(&(function, Some(position))) {
                    self.scope.uses[id].tie = Tie::Dependency;
                }
                // A parameter is often named for what it is given, so a tie by that name stays.
                if !self.scope.uses.is_tied(self.scope.lookup(token.text)) && !is_capitalised(token.text) {
                    self.scope.bind(token.text, id);
                }
            }
            self.step(Some(list));
        }
        self.tokens.take();
        self.closer = outer;
    }

    fn returns(&mut self, parent: Option<Id>) {
        let (function, value) = (self.function, self.value(parent));
        if let Some(function) = function.filter(|_| self.scope.uses.is_tied(value)) {
            self.scope.uses[function].via = value;
            self.scope.tie(function);
        }
    }

    /// A type's name and what it extends or implements.
    fn class(&mut self, keyword: Token<'a>) {
        let name = self.tokens.peek(0);
        let id = self.scope.uses.add(name.text, Role::Definition, name.line, None);
        self.scope.uses[id].tie = Tie::Other;
        if !keyword.is("impl") {
            self.tokens.take();
        }
        let mut base = None;
        while self.tokens.peek(0).indent.is_none() && !self.tokens.peek(0).is_any(&["{", ";", "}"]) {
            let token = self.tokens.take();
            if token.kind == Kind::Word && !token.is_any(&["extends", "implements", "for", "where"]) {
                let root = self.scope.add_name(token, None, self.tokens.peek(0).is("::"));
                let last = Some(self.chain(root));
                base = base.or(last.filter(|_| self.scope.uses.is_tied(last)));
            }
        }
        if !keyword.is("impl") {
            let variable = self.scope.uses.add(name.text, Role::Variable, name.line, None);
            self.scope.assign(variable, base.or(Some(id)));
        }
        // A class within a class, such as Python's `class Meta`, holds the outer one's options.
        if self.class_indent.is_none() || base.is_some() {
            (self.class_indent, self.scope.base) = (Some(keyword.indent.unwrap_or(0)), base);
        }
        self.function = None;
        if self.tokens.eat("{") {
            self.bracket("}", Some(id));
        }
    }

    /// HCL's `type "label" "name" { … }`.
    fn block(&mut self, kind: Token<'a>, parent: Option<Id>) {
        let label = self.tokens.take_if(Kind::Text).unwrap_or(kind);
        self.tokens.take_if(Kind::Text);
        let id = self.scope.uses.add(label.text, Role::Key, label.line, parent);
        if kind.is_any(&["resource", "data", "provider"]) && parent.is_none() {
            // A resource's type starts with the name of its provider.
            let is_ours =
                label.text.split('_').next().is_some_and(|provider| self.scope.package.is_called(provider));
            self.scope.uses[id].tie =
                if is_ours { Tie::Dependency } else { self.scope.package.tie_of_stranger() };
            self.scope.bind(label.text, id);
        } else if parent.is_none() {
            self.scope.uses[id].role = Role::Variable;
            self.scope.uses[id].tie =
                if kind.is_any(&["variable", "output"]) { Tie::Other } else { Tie::Unknown };
        }
        if self.tokens.eat("{") {
            self.bracket("}", Some(id));
        }
        let mut inside = self.scope.uses.list[id..].iter();
        if kind.is("module")
            && parent.is_none()
            && inside.any(|key| key.name == "source" && self.scope.package.is_named_in(key.value))
        {
            self.scope.tie(id);
        }
    }
}

/// Keywords are in lower case, while the table ignores case.
fn keyword(token: Token<'_>) -> Option<Keyword> {
    KEYWORDS.lookup(token.text).filter(|_| token.kind == Kind::Word && !is_capitalised(token.text))
}
