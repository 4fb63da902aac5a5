--TEST--
Xdebug shows each coroutine, Fiber and thread its own stack
--INI--
zend_extension=xdebug/modules/xdebug
--ENV--
XDEBUG_MODE=develop
--FILE--
<?php
use Async\ThreadPool;
use function Async\{await, await_all_or_fail, spawn, spawn_thread, suspend};

function stack(): string
{
    suspend();
    $names = array_column(xdebug_get_function_stack(), 'function');
    return implode(' > ', preg_replace('/^\{(\w+).*/', '{$1}', $names)) . "\n";
}
function left(): string { return stack(); }
function right(): string { return array_map(stack(...), [1])[0]; }
function in_fiber(): string
{
    $fiber = new Fiber(left(...));
    $fiber->start();
    return $fiber->getReturn();
}

echo implode(await_all_or_fail([spawn(left(...)), spawn(right(...)), spawn(in_fiber(...))])), left();
echo await(spawn_thread(right(...)));
echo await(spawn_thread(fn() => await(spawn(left(...)))));
echo (new ThreadPool(1))->map([1], left(...))[0];

// More stacks than are kept for reuse, twice.
foreach ([1, 2] as $round) {
    echo implode(array_unique(await_all_or_fail(array_map(fn() => spawn(left(...)), range(1, 600)))));
    Async\delay(1);
}

function warns(): void { echo $missing; }
await(spawn(warns(...)));
await(spawn_thread(warns(...)));
register_shutdown_function(fn() => spawn(fn() => print left()));
?>
--EXPECTF--
{fiber} > left > stack
{fiber} > right > array_map > stack
{fiber} > left > stack
{main} > left > stack
right > array_map > stack
{fiber} > left > stack
left > stack
{fiber} > left > stack
{fiber} > left > stack

Warning: Undefined variable $missing in %s on line 31

Call Stack:
%s 1. {fiber:%x}() Unknown:0
%s 2. warns() %s


Warning: Undefined variable $missing in %s on line 31

Call Stack:
%s 1. warns() %s

{fiber} > {closure} > left > stack
