--TEST--
A wait in the middle of an expression resumes it, or unwinds it
--FILE--
<?php
use Async\Future;
use function Async\{await, spawn};

function later(mixed $value): mixed { return await(spawn(fn() => $value)); }
function depth(int $n): int { return $n === 0 ? later(0) : 1 + depth($n - 1); }
class Loud { public function __destruct() { echo "freed\n"; } }

await(spawn(function () {
    $one = Future::completed(1)->map(fn($n) => $n);
    echo json_encode([later('a') . later('b'), max(3, await($one), later(2)), "x{$one->await()}", depth(10), depth(5000)]), "\n";
    try {
        var_dump(new Loud, await(spawn(fn() => throw new LogicException('thrown'))));
    } catch (LogicException $e) {
        echo $e->getMessage(), "\n";
    }
    await(awaitable: spawn(fn() => new Loud));
    echo "end\n";
}));
?>
--EXPECT--
["ab",3,"x1",10,5000]
freed
thrown
freed
end
