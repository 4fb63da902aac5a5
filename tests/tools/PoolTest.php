<?php

declare(strict_types=1);

use Async\ThreadPool;
use PHPUnit\Framework\ExpectationFailedException;
use PHPUnit\Framework\TestCase;

use function Async\{await, await_all_or_fail, delay, spawn};

final class PoolTest extends TestCase
{
    private static function square(int $number): int
    {
        return $number ** 2;
    }

    public function testCoroutinesAssert(): void
    {
        await_all_or_fail(array_map(fn(int $number) => spawn(function () use ($number): void {
            delay(1);
            $this->assertSame($number * $number, self::square($number));
        }), [1, 2, 3]));
    }

    public function testTasksCallTheTestsOwnCode(): void
    {
        $pool = new ThreadPool(2);
        $this->assertSame([1, 4, 9], $pool->map([1, 2, 3], fn(int $number) => self::square($number)));
        $pool->close();
    }

    public function testAnExceptionComesBack(): void
    {
        $this->expectException(DivisionByZeroError::class);
        await(new ThreadPool(1)->submit(intdiv(...), 1, 0));
    }

    public function testAnAssertionFailsInAWorker(): void
    {
        $this->expectException(ExpectationFailedException::class);
        await(new ThreadPool(1)->submit(fn() => self::assertSame('one', 'other')));
    }
}
