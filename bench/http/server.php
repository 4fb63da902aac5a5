<?php
// usage: php server.php weft|swoole|swoole-socket|revolt
//
// Prints its address, then answers each read with one keep-alive response, as epoll.c does.

declare(strict_types=1);

use Revolt\EventLoop;

const RESPONSE = "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nHello";

/** @return resource */
function listen(): mixed
{
    $context = stream_context_create(['socket' => ['backlog' => 512]]);
    $server = stream_socket_server('tcp://127.0.0.1:0', context: $context);
    echo stream_socket_get_name($server, false), "\n";
    return $server;
}

function serve_streams(Closure $spawn): never
{
    $server = listen();
    while (true) {
        $spawn(static function (mixed $client): void {
            while (@fread($client, 8192)) {
                @fwrite($client, RESPONSE);
            }
        }, stream_socket_accept($server, -1));
    }
}

function serve_swoole_sockets(): never
{
    $server = new Swoole\Coroutine\Socket(AF_INET, SOCK_STREAM);
    $server->bind('127.0.0.1');
    $server->listen(512);
    echo "127.0.0.1:{$server->getsockname()['port']}\n";
    while (true) {
        Swoole\Coroutine::create(static function (Swoole\Coroutine\Socket $client): void {
            while ($client->recv(2048, -1)) {
                $client->send(RESPONSE);
            }
        }, $server->accept(-1));
    }
}

function run_swoole(Closure $serve): void
{
    Swoole\Runtime::enableCoroutine(SWOOLE_HOOK_TCP);
    Swoole\Coroutine::create($serve, Swoole\Coroutine::create(...));
    Swoole\Event::wait();
}

function run_revolt(): void
{
    EventLoop::onReadable(listen(), static function (string $watcher, mixed $server): void {
        $client = stream_socket_accept($server);
        stream_set_blocking($client, false);
        EventLoop::onReadable($client, static function (string $watcher, mixed $client): void {
            @fread($client, 8192) ? @fwrite($client, RESPONSE) : EventLoop::cancel($watcher);
        });
    });
    EventLoop::run();
}

match ($argv[1]) {
    'weft' => serve_streams(Async\spawn(...)),
    'swoole' => run_swoole(serve_streams(...)),
    'swoole-socket' => run_swoole(serve_swoole_sockets(...)),
    'revolt' => run_revolt(),
};
