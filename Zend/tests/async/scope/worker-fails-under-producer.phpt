--TEST--
A worker's exception is seen when the producer is waiting in send()
--FILE--
<?php
use Async\{Channel, Scope};

$queue = new Channel(2);
$workers = new Scope;
$workers->spawn(function () use ($queue) { foreach ($queue as $row) throw new RuntimeException("row $row"); });
for ($row = 1; ; $row++) $queue->send($row);
?>
--EXPECTF--
Fatal error: Uncaught RuntimeException: row 1 in %a
