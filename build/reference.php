<?php
// usage: php reference.php ROOT [--check]
//
// Writes docs/reference.md and the editors' stubs/weft.php from ext/async/*.stub.php, or checks that they are current.

declare(strict_types=1);

/** A class, function, method, property, constant or case. */
final class Declaration
{
    /** @var list<Declaration> */
    public array $members = [];

    /** @param list<string> $doc the lines of its doc comment */
    public function __construct(public string $namespace, public string $signature, public array $doc) {}

    public function isType(): bool
    {
        return (bool) preg_match('/^(\w+ )*(class|interface|enum) /', $this->signature);
    }

    public function name(): string
    {
        preg_match('/(?:class|interface|enum|function) (\w+)/', $this->signature, $match);
        return $match[1] ?? $this->signature;
    }

    /** @return list<string> */
    public function tags(string $tag): array
    {
        return array_values(preg_filter("/^@$tag /", '', $this->doc));
    }

    /** @return list<Declaration> */
    public function publicMembers(): array
    {
        return array_values(array_filter($this->members, fn(self $member): bool
            => !preg_match('/^(private|protected) |function __wakeup/', $member->signature)));
    }
}

/** @return list<string> */
function doc_lines(string $comment): array
{
    $lines = array_map(trim(...), explode("\n", preg_replace('/^ *\*/m', '', substr($comment, 3, -2))));
    $forTheBuild = '/^@(generate-class-entries|strict-properties|not-serializable|implementation-alias|cvalue)\b/';
    $text = trim(implode("\n", preg_grep($forTheBuild, $lines, PREG_GREP_INVERT)));
    return $text === '' ? [] : explode("\n", $text);
}

/**
 * Stubs have no code, so each declaration runs up to a brace or a semicolon.
 *
 * @return list<Declaration>
 */
function parse_stub(string $source): array
{
    $declarations = $doc = [];
    $namespace = $text = '';
    $type = null;
    $inFunction = false;
    foreach (PhpToken::tokenize($source, TOKEN_PARSE) as $token) {
        if ($token->is(T_DOC_COMMENT)) {
            $doc = doc_lines($token->text);
        } elseif ($token->text === '}') {
            $type = $inFunction ? $type : null;
            $inFunction = false;
        } elseif ($token->text === '{' || $token->text === ';') {
            $signature = preg_replace(['/\s+/', '/\( /', '/,? \)/'], [' ', '(', ')'], trim($text));
            $declaration = new Declaration($namespace, $signature, $doc);
            [$text, $doc] = ['', []];
            if (preg_match('/^namespace\b ?(.*)/', $signature, $match)) {
                $namespace = $match[1];
                continue;
            }
            $type ? $type->members[] = $declaration : $declarations[] = $declaration;
            $type = $declaration->isType() ? $declaration : $type;
            $inFunction = $token->text === '{' && !$declaration->isType();
        } elseif (!$token->is([T_OPEN_TAG, T_COMMENT])) {
            $text .= $token->text;
        }
    }
    return $declarations;
}

function description(Declaration $declaration): string
{
    $sentences = preg_grep('/^(@|$)/', $declaration->doc, PREG_GREP_INVERT);
    foreach (['throws' => 'Throws', 'return' => 'Returns', 'alias' => 'Also named'] as $tag => $verb) {
        foreach ($declaration->tags($tag) as $text) {
            $sentences[] = "$verb " . preg_replace('/^([^\s<{]+(?:[<{].*[>}]\S*)?)(?= |$)/', '`$1`', $text) . '.';
        }
    }
    // Parameters are code, whether or not the comment marks them so.
    return preg_replace('/`[^`]*`(*SKIP)(*FAIL)|\$\w+/', '`$0`', implode(' ', $sentences));
}

function list_item(Declaration $declaration): string
{
    $signature = preg_replace('/\b(public|function|final) /', '', $declaration->signature);
    $description = description($declaration);
    return "- `$signature`" . ($description === '' ? '' : "<br>\n  " . wordwrap($description, 118, "\n  ")) . "\n";
}

/**
 * @param list<Declaration> $functions
 * @param list<Declaration> $types
 */
function reference(array $functions, array $types): string
{
    $link = fn(Declaration $type): string => "[{$type->name()}](#" . strtolower($type->name()) . ')';
    $page = "# API reference\n\n<!-- Made from ext/async/*.stub.php by `./weft reference`. -->\n\n"
        . "Everything is in the namespace `Async`, except `\\Cancellation`. Times are in milliseconds unless they say otherwise.\n"
        . "[stubs/](../stubs/README.md) has the same declarations for editors and analysers.\n\n"
        . "[Functions](#functions),\n" . wordwrap(implode(', ', array_map($link, $types)), 120) . "\n\n"
        . "## Functions\n\n" . implode(array_map(list_item(...), $functions));
    foreach ($types as $type) {
        $blocks = ["## {$type->name()}", "`$type->signature`", wordwrap(description($type), 120)];
        $blocks[] = rtrim(implode(array_map(list_item(...), $type->publicMembers())));
        $page .= "\n" . implode("\n\n", array_filter($blocks)) . "\n";
    }
    return $page;
}

function source_of(Declaration $declaration, string $indent, bool $hasBody = true): string
{
    $lines = preg_grep('/^@alias /', $declaration->doc, PREG_GREP_INVERT);
    $doc = count($lines) === 1
        ? "$indent/** " . reset($lines) . " */\n"
        : "$indent/**\n" . implode(array_map(fn(string $line): string => rtrim("$indent * $line") . "\n", $lines)) . "$indent */\n";
    $head = ($lines ? $doc : '') . $indent . $declaration->signature;
    if (!$declaration->isType()) {
        return $head . ($hasBody && preg_match('/\bfunction /', $declaration->signature) ? " {}\n" : ";\n");
    }
    $isInterface = str_starts_with($declaration->signature, 'interface');
    $members = array_map(fn(Declaration $member): string => source_of($member, "$indent    ", !$isInterface), $declaration->members);
    $aliases = array_map(fn(string $alias): string
        => "\n$indent\\class_alias({$declaration->name()}::class, '$alias');\n", $declaration->tags('alias'));
    return $head . ($members ? "\n$indent{\n" . implode("\n", $members) . "$indent}\n" : " {}\n") . implode($aliases);
}

/** @param list<Declaration> $declarations */
function editor_stubs(array $declarations): string
{
    $byNamespace = [];
    foreach ($declarations as $declaration) {
        $byNamespace[$declaration->namespace][] = source_of($declaration, '    ');
    }
    $file = "<?php\n// For editors and analysers, never to be loaded. Made from ext/async/*.stub.php by `./weft reference`.\n";
    foreach ($byNamespace as $namespace => $sources) {
        $file .= "\n" . rtrim("namespace $namespace") . " {\n" . implode("\n", $sources) . "}\n";
    }
    return $file;
}

chdir($argv[1]) || exit(1);
$stubs = array_map(fn(string $name): string => file_get_contents("ext/async/$name"), preg_grep('/\.stub\.php$/', scandir('ext/async')));
$declarations = array_merge(...array_map(parse_stub(...), $stubs));
usort($declarations, fn(Declaration $a, Declaration $b): int => strcmp($a->name(), $b->name()));
$types = array_values(array_filter($declarations, fn(Declaration $declaration): bool => $declaration->isType()));
$functions = array_values(array_filter($declarations, fn(Declaration $declaration): bool => !$declaration->isType()));

foreach (['docs/reference.md' => reference($functions, $types), 'stubs/weft.php' => editor_stubs($declarations)] as $name => $text) {
    if (($argv[2] ?? '') !== '--check') {
        file_put_contents($name, $text) || exit(1);
    } elseif (!is_file($name) || file_get_contents($name) !== $text) {
        fwrite(STDERR, "$name does not match the stubs; run ./weft reference\n");
        exit(1);
    }
}
