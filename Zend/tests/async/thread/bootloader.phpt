--TEST--
A bootloader runs before captured values load, and its error reaches the caller
--FILE--
<?php
use Async\RemoteException;
use function Async\{await, spawn_thread};

final class Config { public string $name = 'spawner'; }
$config = new Config;

echo await(spawn_thread(
    fn() => $config->describe(),
    bootloader: fn() => eval('class Config { public string $name = ""; function describe() { return "own $this->name"; } }'),
)), "\n";

try {
    await(spawn_thread(fn() => print "task ran\n", bootloader: fn() => throw new LogicException('no config')));
} catch (RemoteException $e) {
    echo $e->getRemoteClass(), ': ', $e->getMessage(), "\n";
}
?>
--EXPECT--
own spawner
LogicException: no config
