--TEST--
A channel's time-outs close it, and foreach then throws
--FILE--
<?php
use Async\{Channel, ChannelException};

$channel = new Channel(noProducerTimeout: 5, hardTimeouts: true);
try { foreach ($channel as $value); } catch (ChannelException $e) { echo $e->reason->name, "\n"; }
try { new Channel(noConsumerTimeout: 5, hardTimeouts: true)->send(1); } catch (ChannelException $e) { echo $e->reason->name, "\n"; }
try { new Channel(noProducerTimeout: 600_000)->recv(); } catch (ChannelException $e) { echo $e->reason->name, "\n"; }
?>
--EXPECT--
NO_PRODUCERS
NO_CONSUMERS
DEADLOCK
