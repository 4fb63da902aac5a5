<?php
// An HTTP server in the test's own thread, so that a request which blocks the thread is never answered.

use function Async\spawn;

final class HttpServer
{
    public readonly string $url;
    public int $connections = 0;
    private Async\Scope $scope;

    /** The handler takes the path, the request's body and the socket, and returns the body of the response. */
    public function __construct(Closure $handler)
    {
        $context = stream_context_create(['socket' => ['backlog' => 512]]);
        $listener = stream_socket_server('tcp://127.0.0.1:0', context: $context);
        $this->url = 'http://' . stream_socket_get_name($listener, false);
        $this->scope = new Async\Scope();
        $this->scope->spawn(function () use ($listener, $handler) {
            while ($socket = stream_socket_accept($listener, -1)) {
                $this->connections++;
                spawn(self::serve(...), $socket, $handler);
            }
        });
    }

    public function stop(): void
    {
        $this->scope->cancel();
    }

    private static function serve($socket, Closure $handler): void
    {
        while ($request = @stream_get_line($socket, 65536, "\r\n\r\n")) {
            $length = preg_match('/^Content-Length: (\d+)/mi', $request, $match) ? (int) $match[1] : 0;
            $body = $handler(substr(explode(' ', $request)[1], 1), $length ? stream_get_contents($socket, $length) : '', $socket);
            @fwrite($socket, "HTTP/1.1 200 OK\r\nContent-Length: " . strlen($body) . "\r\n\r\n$body");
        }
    }

    public function handle(string $path, array $options = []): CurlHandle
    {
        $handle = curl_init("$this->url/$path");
        curl_setopt_array($handle, [CURLOPT_RETURNTRANSFER => true, CURLOPT_PROXY => ''] + $options);
        return $handle;
    }
}

/** A handler that echoes the path, once that many requests are waiting at the same time. */
function answer_together(int $count): Closure
{
    $gate = new Async\Channel($count);
    return function (string $path) use ($gate, $count): string {
        static $arrived = 0;
        if (++$arrived === $count) {
            array_map($gate->send(...), range(1, $count));
        }
        $gate->recv();
        return $path;
    };
}
