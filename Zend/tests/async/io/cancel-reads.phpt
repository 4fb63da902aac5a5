--TEST--
A cancelled read warns of nothing and loses no bytes
--FILE--
<?php
use function Async\{delay};

require __DIR__ . '/io.inc';

foreach (pairs() as $kind => [$sink, $source]) {
    echo $kind;
    foreach ([fn() => fread($source, 9), fn() => fgets($source), fn() => stream_get_contents($source)] as $index => $read) {
        $reader = parked($read);
        $queued = parked($read);
        if ($index > 0) fwrite($sink, "part$index");
        delay(2);
        $queued->cancel();
        $reader->cancel();
        echo ' ', outcome($reader), ' ', outcome($queued);
    }
    fwrite($sink, "\n");
    echo ' ', fgets($source);
}
?>
--EXPECT--
unix cancelled cancelled cancelled cancelled cancelled cancelled part1part2
tcp cancelled cancelled cancelled cancelled cancelled cancelled part1part2
tls cancelled cancelled cancelled cancelled cancelled cancelled part1part2
pipe cancelled cancelled cancelled cancelled cancelled cancelled part1part2
