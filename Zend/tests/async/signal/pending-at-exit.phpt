--TEST--
A future that keeps itself alive for its callback is freed when the script ends first, as debug builds check
--FILE--
<?php
$channel = new Async\Channel(1);
$channel->recvAsync()->map(fn() => print("never\n"));
Async\signal(Async\Signal::SIGUSR1)->map(fn() => print("never\n"));
echo "end\n";
?>
--EXPECT--
end
