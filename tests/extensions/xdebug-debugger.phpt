--TEST--
Xdebug's step debugger stops in coroutines, and each thread makes a connection of its own
--FILE--
<?php
use function Async\{await, spawn};

require __DIR__ . '/xdebug.inc';

function session($link): void
{
    $read = function () use ($link): SimpleXMLElement {
        stream_get_line($link, 20, "\0");
        return new SimpleXMLElement(stream_get_line($link, 1 << 20, "\0"));
    };
    $ask = fn(string $command) => fwrite($link, "$command -i 1\0") ? $read() : null;
    $read();
    $ask('breakpoint_set -t line -f file://' . __DIR__ . '/program.inc -n 8');
    while ((string) $ask('run')['status'] === 'break') {
        echo base64_decode($ask('property_get -n $place')->property), ': called by ', $ask('stack_get')->stack[1]['where'], "\n";
    }
    $ask('detach');
}

$editor = stream_socket_server('tcp://127.0.0.1:0');
$finish = with_xdebug('debug', [__DIR__ . '/program.inc'], ['xdebug.start_with_request' => 'yes', 'xdebug.client_host' => '127.0.0.1',
    'xdebug.client_port' => parse_url(stream_socket_get_name($editor, false), PHP_URL_PORT), 'xdebug.connect_timeout_ms' => 30_000]);
$sessions = array_map(fn() => spawn(session(...), stream_socket_accept($editor, 50)), range(1, 3));
array_map(await(...), $sessions);
echo implode($finish()), "\n";
?>
--EXPECT--
coroutine: called by branch
sibling: called by branch
thread: called by branch
worker: called by branch
in a coroutine, in a sibling, in a thread, in a worker
0
