--TEST--
A name server that never answers holds up no other coroutine, and curl's resolver threads take no signal
--FILE--
<?php
require __DIR__ . '/../code/support.inc';

$folder = project([
    'resolv.conf' => "nameserver 127.0.0.1\noptions timeout:10 attempts:1\n",
    'nsswitch.conf' => "hosts: dns\n",
    'main.php' => <<<'PHP'
        <?php
        use function Async\{await, await_all, spawn};

        $nameServer = stream_socket_server('udp://127.0.0.1:53', flags: STREAM_SERVER_BIND);
        function await_question(string $name): void {
            while (!str_contains(stream_socket_recvfrom($GLOBALS['nameServer'], 512), $name));
        }
        function handle(string $name, array $options = []): CurlHandle {
            curl_setopt_array($handle = curl_init("http://$name.test/"), [CURLOPT_PROXY => ''] + $options);
            return $handle;
        }
        function report(string $event): void {
            echo "$event; look-ups under way: ", preg_match_all('/: \w+:\w+ \w+:0035 /', file_get_contents('/proc/net/udp')), "\n";
        }

        $transfer = spawn(curl_exec(...), handle('first'));
        await_question('first');
        $transfer->cancel();
        await_all([$transfer]);
        report('cancelled');

        $multi = curl_multi_init();
        curl_multi_add_handle($multi, $handle = handle('second'));
        curl_multi_exec($multi, $running);
        await_question('second');
        curl_multi_remove_handle($multi, $handle);
        report('removed');

        // PHP blocks signals like this whenever it runs their handlers.
        pcntl_signal(SIGUSR1, fn() => print "handled\n");
        pcntl_sigprocmask(SIG_BLOCK, [SIGUSR1]);
        posix_kill(getmypid(), SIGUSR1);
        usleep(20_000);
        pcntl_sigprocmask(SIG_UNBLOCK, [SIGUSR1]);
        pcntl_signal_dispatch();
        PHP,
]);
// The test's own network and view of /etc, where the only name server is the script.
$setUp = 'ip link set lo up && for file in *.conf; do mount --bind $file /etc/$file || exit; done && exec "$0" -n main.php';
// Root needs no user namespace, and in a chroot cannot have one.
$asRoot = posix_geteuid() === 0 ? [] : ['--map-root-user'];
$command = ['unshare', ...$asRoot, '--net', '--mount', 'sh', '-c', "PATH=\$PATH:/usr/sbin; $setUp", PHP_BINARY];
$status = proc_close(proc_open($command, [], $pipes, $folder));
echo "status $status\n";
?>
--EXPECT--
cancelled; look-ups under way: 1
removed; look-ups under way: 2
handled
status 0
