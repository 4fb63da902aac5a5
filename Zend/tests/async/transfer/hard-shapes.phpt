--TEST--
Very deep values, repeated sharing, enum cases and ever new keys
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . "/crossing.inc";

final class Link { public function __construct(public ?Link $next, public int $n) {} }
enum Suit: string { case Hearts = 'h'; case Spades = 's'; }

for ($list = null, $i = 0; $i < 1_000_000; $i++) $list = new Link($list, $i);
for ($sum = 0, $link = returned($list); $link; $link = $link->next) $sum += $link->n;
check('a million nodes', $sum === 499_999_500_000);

for ($nested = 'core', $i = 0; $i < 200_000; $i++) $nested = $i % 2 ? [$nested] : ['in' => $nested];
for ($depth = 0, $copy = returned($nested); is_array($copy); $depth++) $copy = $copy[0] ?? $copy['in'];
check('deep arrays', $depth === 200_000 && $copy === 'core');

for ($closure = null, $i = 0; $i < 50_000; $i++) $closure = static fn() => $closure;
for ($depth = 0, $copy = copied($closure); $copy; $depth++) $copy = $copy();
check('deep closures', $depth === 50_000);

for ($boxes = null, $i = 0; $i < 50_000; $i++) $boxes = SplFixedArray::fromArray([$boxes]);
for ($depth = 0, $copy = copied($boxes); $copy; $depth++) $copy = $copy[0];
check('deep containers', $depth === 50_000);

for ($doubled = [mt_rand()], $i = 0; $i < 100; $i++) $doubled = [$doubled, $doubled];
$before = memory_get_usage();
$copy = returned($doubled);
check('sharing is kept', memory_get_usage() - $before < 1 << 20 && count($copy[1][0][1]) === 2);

check('enum cases', returned([Suit::Hearts, Suit::Spades, RoundingMode::HalfEven]) === [Suit::Hearts, Suit::Spades, RoundingMode::HalfEven]);

function resident_bytes(): int {
    return 4096 * (int) explode(' ', file_get_contents('/proc/self/statm'))[1];
}
$channel = new Async\ThreadChannel(1);
$before = resident_bytes();
for ($i = 0; $i < 300_000; $i++) {
    $channel->send(["key $i" => $i]);
    $channel->recv();
}
// A sanitizer keeps freed memory aside, and looks for leaks itself.
check('new keys leave nothing behind', getenv('SKIP_ASAN') || resident_bytes() - $before < 4 << 20);
?>
--EXPECT--
a million nodes
deep arrays
deep closures
deep containers
sharing is kept
enum cases
new keys leave nothing behind
