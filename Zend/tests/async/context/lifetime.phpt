--TEST--
A coroutine's context is private and dies with it, and cycles through a context are collected
--FILE--
<?php
use Async\Scope;
use function Async\{await, coroutine_context, current_context, spawn, suspend};

class Noisy {
    public $link;
    function __construct(public string $name) {}
    function __destruct() { suspend(); echo "dropped $this->name\n"; }
}
$coroutine = spawn(function () {
    echo coroutine_context()->get('given'), "\n";
    coroutine_context()->set('own', new Noisy('own'));
    var_dump(await(spawn(fn() => coroutine_context()->has('own'))));
});
$coroutine->getContext()->set('given', 'set from outside');
await($coroutine);
suspend();

$scope = new Scope();
await($scope->spawn(function () {
    current_context()->set('cycle', $noisy = new Noisy('cycle'));
    $noisy->link = current_context();
}));
unset($scope);
gc_collect_cycles();
echo "end\n";
?>
--EXPECT--
set from outside
bool(false)
dropped own
dropped cycle
end
