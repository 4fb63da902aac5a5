--TEST--
An exception that nobody looked at is a warning when the group goes, however late it comes
--FILE--
<?php
use Async\TaskGroup;
use function Async\{delay, suspend};
require __DIR__ . '/../attempt.inc';

set_error_handler(fn($level, $message) => print("warning: $message\n"));
function failed_group(string $message) {
    $group = new TaskGroup();
    $group->spawn(fn() => 'fine');
    $group->spawnWithKey('job', fn() => throw new RuntimeException($message));
    $group->close();
    $group->awaitCompletion();
    return $group;
}
failed_group('lost')->getResults();
failed_group('read')->getErrors();
failed_group('suppressed')->suppressErrors();
failed_group('lost the race')->race()->await();
attempt(function () { $group = failed_group('while unwinding'); throw new LogicException('outer'); });

$group = new TaskGroup();
$group->spawn(function () { try { delay(60_000); } finally { throw new RuntimeException('in clean-up'); } });
suspend();
unset($group);

$kept = $alias = failed_group('at the end');
echo "end\n";
?>
--EXPECT--
warning: Unhandled RuntimeException in task job of a TaskGroup: lost
warning: Unhandled RuntimeException in task job of a TaskGroup: while unwinding
LogicException: outer
warning: Unhandled RuntimeException in task 0 of a TaskGroup: in clean-up
end
warning: Unhandled RuntimeException in task job of a TaskGroup: at the end
