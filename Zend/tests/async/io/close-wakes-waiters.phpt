--TEST--
Closing a stream fails the calls that wait on it, and they never reach what takes its number
--FILE--
<?php
use function Async\{await};

require __DIR__ . '/io.inc';

foreach (pairs() as $kind => [$sink, $source]) {
    $readers = [parked(fn() => fread($source, 9)), parked(fn() => fgets($source)), parked(fn() => fgetcsv($source, escape: ''))];
    fclose($source);
    [$heir, $other] = unix_pair();
    fwrite($other, 'not theirs');
    echo $kind, ' ', implode(' ', array_map(outcome(...), $readers)), ' ', fread($heir, 99), "\n";
}

$flood = str_repeat('x', 20_000_000);
foreach (pairs() as $kind => [$sink, $source]) {
    $writers = [parked(fn() => @fwrite($sink, $flood) < strlen($flood)), parked(fn() => fwrite($sink, 'next'))];
    fclose($sink);
    echo $kind, ' ', implode(' ', array_map(outcome(...), $writers)), "\n";
}

$listener = stream_socket_server('tcp://127.0.0.1:0');
$acceptor = parked(fn() => @stream_socket_accept($listener));
fclose($listener);
echo 'accept ', outcome($acceptor), "\n";

[[$from, $fromPeer], [$to, $toPeer]] = [unix_pair(), unix_pair()];
$copier = parked(fn() => stream_copy_to_stream($from, $to));
fclose($to);
echo 'copy ', outcome($copier), "\n";

$selector = parked(function () use ($from) { $read = [$from]; return @stream_select($read, $none, $none, null); });
fclose($from);
echo 'select ', outcome($selector), "\n";

socket_create_pair(AF_UNIX, SOCK_STREAM, 0, $sockets);
$reader = parked(fn() => @socket_read($sockets[0], 9));
socket_close($sockets[0]);
echo 'socket_read ', outcome($reader), "\n";

[$near, $far] = unix_pair();
$reader = parked(fn() => fgets($near));
ob_start(function () use ($near) { fclose($near); return ''; });
ob_end_flush();
echo 'closed where nothing can wait ', outcome($reader), ' ', json_encode(stream_get_contents($far)), "\n";
?>
--EXPECT--
unix false false false not theirs
tcp false false false not theirs
tls false false false not theirs
pipe false false false not theirs
unix true false
tcp true false
tls true false
pipe true false
accept false
copy false
select false
socket_read false
closed where nothing can wait false ""
