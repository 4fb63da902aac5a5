--TEST--
Large writes, fsync, locks and named pipes suspend, and uncached files read whole
--FILE--
<?php
use function Async\{await, await_all_or_fail, spawn};

require __DIR__ . '/io.inc';

$folder = scratch_directory();
$bytes = random_bytes(3_000_000);
$file = fopen("$folder/large", 'w+');
$steps = [spawn(fn() => fwrite($file, $bytes)), spawn(fn() => fwrite($file, 'end')), spawn(fn() => fsync($file))];
echo json_encode(await_all_or_fail($steps)), "\n";

exec('dd iflag=nocache count=0 status=none if=' . escapeshellarg("$folder/large"));
var_dump(await(spawn(fn() => file_get_contents("$folder/large"))) === "{$bytes}end");
var_dump(await(spawn(fn() => copy("$folder/large", "$folder/copy"))), filesize("$folder/copy"));

// The end of a file holds only for the call that met it.
file_put_contents("$folder/log", 'one');
$log = fopen("$folder/log", 'r');
$tail = fn() => stream_get_contents($log) . ' ' . file_put_contents("$folder/log", '+two', FILE_APPEND);
echo implode(', ', await_all_or_fail([spawn($tail), spawn($tail)])), "\n";

// More waiters than there are helper threads, which the holder still needs.
flock($holder = fopen("$folder/lock", 'w'), LOCK_EX);
$waiters = array_map(fn() => parked(fn() => file_put_contents("$folder/lock", 'x', LOCK_EX | FILE_APPEND)), range(1, 100));
var_dump(fsync($holder), filesize("$folder/lock"));
fclose($holder);
var_dump(array_sum(await_all_or_fail($waiters)));

posix_mkfifo("$folder/fifo", 0600);
$ends = ['reader' => fn() => file_get_contents("$folder/fifo"), 'writer' => fn() => file_put_contents("$folder/fifo", 'hi')];
foreach ([$ends, array_reverse($ends)] as $order) echo json_encode(await_all_or_fail(array_map(spawn(...), $order))), "\n";
?>
--EXPECT--
[3000000,3,true]
bool(true)
bool(true)
int(3000003)
one 4, +two 4
bool(true)
int(0)
int(100)
{"reader":"hi","writer":2}
{"writer":2,"reader":"hi"}
