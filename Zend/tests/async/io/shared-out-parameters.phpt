--TEST--
Another coroutine may change a variable that a waiting call is to fill
--FILE--
<?php
use function Async\{await};

require __DIR__ . '/io.inc';

$lines = [];
posix_mkfifo($gate = scratch_directory() . '/gate', 0600);
$runner = parked(function () use ($gate, &$lines) { exec('cat ' . escapeshellarg($gate), $lines); });
$lines = [];
$copy = $lines;
file_put_contents($gate, "one\ntwo\n");
await($runner);
echo json_encode([$lines, $copy, []]), "\n";

$child = proc_open(['cat'], [['pipe', 'r']], $pipes);
$waiter = parked(function () use ($child, &$usage) { pcntl_waitpid(proc_get_status($child)['pid'], $status, 0, $usage); });
$usage = 'no array';
fclose($pipes[0]);
await($waiter);
var_dump(isset($usage['ru_maxrss']));

socket_create_pair(AF_UNIX, SOCK_STREAM, 0, $sockets);
$read = [$sockets[0]];
$selector = parked(function () use (&$read) { return socket_select($read, $none, $none, null); });
$read = ['no socket'];
socket_write($sockets[1], 'x');
echo await($selector), ' ', json_encode($read), "\n";
?>
--EXPECT--
[["one","two"],[],[]]
bool(true)
1 []
