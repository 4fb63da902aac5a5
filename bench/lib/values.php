<?php
// The values that cross between threads. All are built at run time, so none can cross as a constant.

declare(strict_types=1);

namespace Bench;

final class Order
{
    public function __construct(
        public int $id,
        public string $customer,
        public float $total,
        public bool $paid,
        public ?string $note,
    ) {}
}

final class SyntaxNode
{
    /**
     * @param list<SyntaxNode> $children
     * @param array<string, int> $attributes
     */
    public function __construct(public string $kind, public array $children, public array $attributes) {}
}

/** @return list<int> */
function integers(int $count): array
{
    return range(0, $count - 1);
}

/** @return list<list<int|float>> */
function matrix(int $side): array
{
    return array_map(fn(int $row): array => array_map(fn(int $i): int|float => $row * $i / 7, integers($side)), integers($side));
}

function text(int $length): string
{
    return str_pad('', $length, 'The quick brown fox. ');
}

/** @return list<string> */
function short_strings(int $count): array
{
    return array_map(fn(int $i): string => "word$i", integers($count));
}

/** @return list<string> */
function paragraphs(int $count): array
{
    return array_map(fn(int $i): string => text(100 + $i % 300), integers($count));
}

/** @return array<string, int> */
function dictionary(int $count): array
{
    return array_flip(short_strings($count));
}

/** @return list<array<string, scalar|null>> */
function rows(int $count): array
{
    return array_map(fn(int $i): array => [
        'id' => $i, 'name' => "User $i", 'email' => "user$i@example.com", 'age' => 18 + $i % 60,
        'score' => $i / 7 + 0.25, 'active' => $i % 3 === 0, 'city' => ['Oslo', 'Lima', 'Pune'][$i % 3], 'note' => null,
    ], integers($count));
}

/**
 * Decoding gives each row its own copies of the keys.
 *
 * @return list<array<string, scalar|null>>
 */
function decoded_rows(int $count): array
{
    return json_decode(json_encode(rows($count)), true);
}

/** @return list<array<string, mixed>> nested records of uneven shape */
function decoded_documents(int $count): array
{
    return json_decode(json_encode(array_map(fn(int $i): array => [
        'id' => md5("$i"),
        'author' => ['login' => "user$i", 'links' => ['home' => "/users/$i"] + ($i % 2 ? ['blog' => "/blog/$i"] : [])],
        'tags' => short_strings(1 + $i % 5),
        'field' . $i % 40 => [[$i, $i + 0.5], ['text' => text($i % 200)]],
    ], integers($count))), true);
}

/** @return list<Order> */
function objects(int $count): array
{
    return array_map(fn(int $i): Order => new Order($i, "Customer $i", $i * 1.5, $i % 2 === 0, null), integers($count));
}

function syntax_tree(int $nodes): SyntaxNode
{
    $left = intdiv($nodes - 1, 3);
    $children = array_map(syntax_tree(...), array_values(array_filter([$left, $nodes - 1 - $left])));
    $attributes = ['startLine' => $nodes, 'endLine' => $nodes + 1];
    return new SyntaxNode($children ? 'Binary' : "Variable$nodes", $children, $attributes);
}

function chain(int $length): SyntaxNode
{
    for ($node = new SyntaxNode('End', [], []); --$length > 0;) {
        $node = new SyntaxNode('Link', [$node], []);
    }
    return $node;
}

function digest(mixed $value): string
{
    return hash('xxh3', is_string($value) ? $value : serialize($value));
}
