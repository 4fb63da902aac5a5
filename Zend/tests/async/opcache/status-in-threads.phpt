--TEST--
Threads that ask for opcache's status at once each get whole times
--ENV--
TZ=UTC0
--INI--
opcache.enable_cli=1
opcache.file_update_protection=0
--FILE--
<?php
use function Async\{await_all_or_fail, spawn_thread};

// Compiled but never run, so that two scripts differ in their time of last use.
opcache_compile_file(__DIR__ . '/../attempt.inc');

$count_wrong = static function (): array {
    for ($seen = $wrong = $round = 0; $round < 2000; $round++) {
        foreach (opcache_get_status()['scripts'] as $script) {
            $seen++;
            $wrong += strtotime("$script[last_used] UTC") !== $script['last_used_timestamp'];
        }
    }
    return [$seen > 0, $wrong];
};
echo json_encode(await_all_or_fail([spawn_thread($count_wrong), spawn_thread($count_wrong)])), "\n";
?>
--EXPECT--
[[true,0],[true,0]]
