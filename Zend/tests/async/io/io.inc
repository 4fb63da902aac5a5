<?php
use function Async\{await, spawn, suspend};

function unix_pair(): array
{
    return stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
}

function tcp_pair(): array
{
    $listener = stream_socket_server('tcp://127.0.0.1:0');
    $client = stream_socket_client('tcp://' . stream_socket_get_name($listener, false));
    return [$client, stream_socket_accept($listener)];
}

// The path of a new certificate for localhost, with its key.
function certificate(): string
{
    static $file;
    if (!$file) {
        $key = openssl_pkey_new(['private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1']);
        openssl_x509_export(openssl_csr_sign(openssl_csr_new(['commonName' => 'localhost'], $key), null, $key, 1), $public);
        openssl_pkey_export($key, $private);
        fwrite($file = tmpfile(), $public . $private);
    }
    return stream_get_meta_data($file)['uri'];
}

function tls_listener()
{
    return stream_socket_server('tls://127.0.0.1:0', context: stream_context_create(['ssl' => ['local_cert' => certificate()]]));
}

function trusting_context()
{
    return stream_context_create(['ssl' => ['cafile' => certificate(), 'peer_name' => 'localhost']]);
}

function tls_pair(): array
{
    $listener = tls_listener();
    $server = spawn(fn() => stream_socket_accept($listener));
    $client = stream_socket_client('tls://' . stream_socket_get_name($listener, false), context: trusting_context());
    return [$client, await($server)];
}

// A writing end and a reading end, with `cat` between them.
function pipe_pair(): array
{
    static $processes = [];
    $processes[] = proc_open(['cat'], [['pipe', 'r'], ['pipe', 'w'], ['null']], $pipes);
    return $pipes;
}

// Yields the two ends of each kind of stream.
function pairs(): Generator
{
    foreach (['unix', 'tcp', 'tls', 'pipe'] as $kind) yield $kind => ($kind . '_pair')();
}

// Returns once the coroutine has started to wait.
function parked(Closure $body): Async\Coroutine
{
    $coroutine = spawn($body);
    suspend();
    if ($coroutine->isCompleted()) echo "it did not wait\n";
    return $coroutine;
}

function outcome(Async\Completable $coroutine): string
{
    try {
        return json_encode(await($coroutine));
    } catch (Cancellation) {
        return 'cancelled';
    }
}

function scratch_directory(): string
{
    unlink($path = tempnam(sys_get_temp_dir(), 'weft'));
    mkdir($path);
    register_shutdown_function(fn() => exec('rm -rf ' . escapeshellarg($path)));
    return $path;
}
