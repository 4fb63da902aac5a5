--TEST--
submit() takes any callable, copies its arguments, and rethrows the original exception
--FILE--
<?php
use Async\{RemoteException, ThreadPool, ThreadTransferException};
use function Async\await;

final class Prices {
    public static function net(int $gross, int $percent = 20): int { return intdiv($gross * 100, 100 + $percent); }
    public function __invoke(): string { return 'invoked'; }
    private function secret(): string { return 'private'; }
    public function viaPool(ThreadPool $pool): string { return await($pool->submit([$this, 'secret'])); }
}
final class OutOfStock extends RuntimeException { public string $sku = ''; }

$pool = new ThreadPool(2);
echo json_encode([
    await($pool->submit('strrev', 'abc')),
    await($pool->submit('Prices::net', 120)),
    await($pool->submit([Prices::class, 'net'], 110, percent: 10)),
    await($pool->submit(new Prices)),
    (new Prices)->viaPool($pool),
]), "\n";

try {
    await($pool->submit(function () {
        $error = new OutOfStock('none left', 4);
        $error->sku = 'A-1';
        throw $error;
    }));
} catch (OutOfStock $e) {
    echo $e->getMessage(), ' ', $e->getCode(), ' ', $e->sku, "\n";
}
try {
    await($pool->submit(fn() => eval('class OnlyThere extends Exception {} throw new OnlyThere("private");')));
} catch (RemoteException $e) {
    echo $e->getRemoteClass(), ': ', $e->getMessage(), "\n";
}
try {
    $pool->submit(fn($x) => $x, (object) ['a' => 1]);
} catch (ThreadTransferException) {
    echo 'refused at the sender, completed: ', $pool->getCompletedCount(), "\n";
}
?>
--EXPECT--
["cba",100,100,"invoked","private"]
none left 4 A-1
OnlyThere: private
refused at the sender, completed: 7
