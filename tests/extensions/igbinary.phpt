--TEST--
igbinary works in threads, and in coroutines that wait inside it
--INI--
extension=igbinary
--FILE--
<?php
use Async\ThreadPool;
use function Async\{await_all_or_fail, spawn, suspend};

enum Suit { case Hearts; }

final class Node
{
    public function __construct(public mixed $value, public ?Node $next = null) {}

    public function __serialize(): array
    {
        suspend();
        return [$this->value, $this->next];
    }

    public function __unserialize(array $data): void
    {
        suspend();
        [$this->value, $this->next] = $data;
    }
}

function ring(int $n): string
{
    $node = new Node([$n, Suit::Hearts]);
    $node->next = new Node("second $n", $node);
    return igbinary_serialize($node);
}

function describe(string $bytes): string
{
    $node = igbinary_unserialize($bytes);
    return "{$node->value[0]} {$node->value[1]->name} {$node->next->value} " . json_encode($node->next->next === $node);
}

$rings = await_all_or_fail([spawn(ring(...), 1), spawn(ring(...), 2)]);
$pool = new ThreadPool(2);
echo implode("\n", $pool->map($rings, describe(...))), "\n";
echo implode("\n", await_all_or_fail(array_map(fn($bytes) => spawn(describe(...), $bytes), $pool->map([3, 4], ring(...))))), "\n";
?>
--EXPECT--
1 Hearts second 1 true
2 Hearts second 2 true
3 Hearts second 3 true
4 Hearts second 4 true
