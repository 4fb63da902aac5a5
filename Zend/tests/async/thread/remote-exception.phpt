--TEST--
An exception arrives wrapped, with the original when its class is known here
--FILE--
<?php
use Async\RemoteException;
use function Async\{await, spawn_thread};

function describe(Closure $task): void {
    $thread = spawn_thread($task);
    try {
        await($thread);
    } catch (RemoteException $e) {
        $original = $e->getRemoteException();
        echo json_encode([
            $e->getMessage(), $e->getCode(), $e->getRemoteClass(), get_debug_type($original),
            $original?->getPrevious()?->getMessage(), $thread->getException() === $e, $thread->getResult(),
        ]), "\n";
    }
}

describe(fn() => throw new RuntimeException('outer', 7, new LogicException('inner')));
describe(function () {
    eval('class OnlyThere extends Exception {}');
    throw new OnlyThere('private', 3);
});
?>
--EXPECT--
["outer",7,"RuntimeException","RuntimeException","inner",true,null]
["private",3,"OnlyThere","null",null,true,null]
