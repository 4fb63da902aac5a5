--TEST--
A crowd that reads uncached files holds few descriptors, and cancelling some of it strands nobody
--FILE--
<?php
use function Async\{await_all, spawn, suspend};

require __DIR__ . '/io.inc';

$folder = scratch_directory();
$numbers = range(0, 599);
foreach ($numbers as $number) file_put_contents("$folder/$number", $number);
// The last hundred stay cached, and so give the helpers nothing to do.
exec('cd ' . escapeshellarg($folder) . ' && sync -f . && seq 0 499 | xargs -I@ dd if=@ iflag=nocache count=0 status=none');
posix_setrlimit(POSIX_RLIMIT_NOFILE, 200, 200);

$readers = array_map(fn($number) => spawn(fn() => (int) file_get_contents("$folder/$number")), $numbers);
$cancelled = range(300, 399);
suspend();
foreach ($cancelled as $number) $readers[$number]->cancel();
[$results, $errors] = await_all($readers);

$others = array_diff($numbers, $cancelled);
var_dump(array_intersect_key($results, $others) === $others);
var_dump(array_all($errors, fn($error) => $error instanceof Async\AsyncCancellation));
?>
--EXPECT--
bool(true)
bool(true)
