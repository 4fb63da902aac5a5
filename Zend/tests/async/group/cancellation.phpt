--TEST--
Cancelling, dropping, the parent scope and a shutdown each stop running and queued tasks
--FILE--
<?php
use Async\{AsyncCancellation, Scope, TaskGroup};
use function Async\{delay, graceful_shutdown, runtime_stats, suspend};

function busy_group(string $name, ?Scope $scope = null) {
    $group = new TaskGroup(1, scope: $scope);
    $group->spawn(function () {
        try { delay(60_000); } catch (AsyncCancellation $e) { suspend(); echo $e->getMessage(), "\n"; throw $e; }
    });
    $group->spawn(fn() => print("never\n"));
    $group->finally(fn($group) => print("$name: " . count($group->getErrors()) . " cancelled\n"));
    suspend();
    return $group;
}
function settle() { while (runtime_stats()['coroutines_total'] > 1) suspend(); }

$group = busy_group('cancel');
$group->cancel(new AsyncCancellation('enough'));
$group->awaitCompletion();
settle();

busy_group('drop');
settle();

$group = busy_group('parent', $scope = new Scope());
$scope->cancel();
settle();
var_dump($group->isClosed());

$group = busy_group('shutdown');
graceful_shutdown();
?>
--EXPECT--
enough
cancel: 2 cancelled
TaskGroup was dropped while its tasks were running
drop: 2 cancelled
Scope was cancelled
parent: 2 cancelled
bool(true)
Graceful shutdown
shutdown: 2 cancelled
