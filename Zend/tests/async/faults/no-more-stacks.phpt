--TEST--
Every kind of wait throws when the system has no memory for another stack, and nothing else is disturbed
--FILE--
<?php
use Async\AsyncCancellation;
use function Async\{await, spawn};

require __DIR__ . '/waits.inc';

function refused_or_parked(Closure $wait): string
{
    try {
        // Under a callback a wait keeps its stack, and so needs another for the rest.
        array_map(fn() => @$wait(), [1]);
        return 'it returned';
    } catch (AsyncCancellation) {
        return 'parked';
    } catch (Throwable $e) {
        for (; $e->getPrevious(); $e = $e->getPrevious());
        return $e->getMessage();
    }
}

$waits = array_map(fn($prepare) => $prepare(), waits());
// Mappings of stacks double in size, so one soon fails while the heap still has room to grow.
preg_match('/VmSize:\s+(\d+)/', file_get_contents('/proc/self/status'), $size);
posix_setrlimit(POSIX_RLIMIT_AS, ($size[1] + 300_000) * 1024, POSIX_RLIMIT_INFINITY);

$bystanders = [];
do {
    $bystanders[] = $last = spawn(fn() => refused_or_parked(idle(...)));
    Async\suspend();
} while (!$last->isCompleted());
echo await(array_pop($bystanders)), "\n";

$endings = array_map(fn($wait) => await(spawn(refused_or_parked(...), $wait), Async\timeout(30_000)), $waits);
print_r(array_count_values($endings));

posix_setrlimit(POSIX_RLIMIT_AS, POSIX_RLIMIT_INFINITY, POSIX_RLIMIT_INFINITY);
array_map(fn($bystander) => $bystander->cancel(), $bystanders);
echo implode(array_unique(Async\await_all_or_fail($bystanders))), "\n";
tidy_up();
?>
--EXPECT--
Cannot wait: the system has no memory for another stack
Array
(
    [Cannot wait: the system has no memory for another stack] => 69
)
parked
