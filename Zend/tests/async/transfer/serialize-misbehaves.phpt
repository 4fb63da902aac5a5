--TEST--
__serialize() and __unserialize() may throw, wait, transfer or change the value being sent
--FILE--
<?php
require __DIR__ . "/crossing.inc";

final class Hooked {
    public function __construct(public Closure $sending, public Closure $receiving) {}
    public function __serialize(): array { return [($this->sending)(), $this->receiving]; }
    public function __unserialize(array $data): void { $data[1]($data[0]); }
}
final class Noisy { public function __destruct() { echo "destructor\n"; } }
final class Box { public function __construct(public array $items) {} }

$channel = new Async\ThreadChannel(2);
try {
    $channel->send([1, new Hooked(fn() => throw new LogicException('not sent'), fn() => null)]);
} catch (LogicException $e) {
    echo $e->getMessage(), ', queued: ', count($channel), "\n";
}

$noisy = new Noisy;
try {
    copied([$noisy, new Hooked(fn() => 1, fn() => throw new LogicException('not received'))]);
} catch (LogicException $e) {
    echo $e->getMessage(), "\n";
}

$waits = fn(int $n) => new Hooked(
    function () use ($n) { Async\suspend(); return copied(["nested $n"]); },
    function (array $data) { Async\suspend(); echo copied($data)[0], "\n"; },
);
Async\await_all_or_fail([Async\spawn(fn() => copied($waits(1))), Async\spawn(fn() => copied($waits(2)))]);

$box = new Box([str_repeat('a', 100)]);
$box->items[] = new Hooked(fn() => $box->items = ['replaced'], fn() => null);
echo json_encode(copied($box)), "\n";

$restless = function () use ($box, &$restless) { $box->items = [new Hooked($restless, fn() => null)]; };
$restless();
show_refusal(fn() => copied($box));
echo "end\n";
?>
--EXPECT--
not sent, queued: 0
not received
nested 1
nested 2
{"items":["replaced"]}
Cannot transfer a value that __serialize() keeps changing
end
destructor
